#include "HAL/PlatformStackWalk.h"

#include <algorithm>
#include <cstdlib>

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>

/** The addresses from Start outwards. Looking for it, and not counting calls, holds whatever is inlined or intercepted.
 */
static TArray<uint64> CaptureCallsFrom(const void* Start, int32 IgnoreCount, int32 MaxDepth)
{
	constexpr int32 MaxCalls = 256;
	void* Calls[MaxCalls];
	void** const End = Calls + backtrace(Calls, MaxCalls);
	void** const Found = std::find(Calls, End, Start);
	TArray<uint64> Addresses;
	for (int64 Index = (Found == End ? 0 : Found - Calls) + std::max(IgnoreCount, 0);
		Index < End - Calls && Addresses.Num() < MaxDepth; ++Index)
	{
		Addresses.Add(reinterpret_cast<UPTRINT>(Calls[Index]));
	}
	return Addresses;
}

TArray<FProgramCounterSymbolInfo> FPlatformStackWalk::GetStack(int32 IgnoreCount, int32 MaxDepth, void* /*Context*/)
{
	TArray<FProgramCounterSymbolInfo> Stack;
	for (const uint64 Address : CaptureCallsFrom(__builtin_return_address(0), IgnoreCount, MaxDepth))
	{
		ProgramCounterToSymbolInfo(Address, Stack.AddDefaulted_GetRef());
	}
	return Stack;
}

uint32 FPlatformStackWalk::CaptureStackBackTrace(uint64* OutBackTrace, uint32 MaxDepth, void* /*Context*/)
{
	const TArray<uint64> Addresses =
		CaptureCallsFrom(__builtin_return_address(0), 0, std::min<uint32>(MaxDepth, INT32_MAX));
	std::copy(Addresses.begin(), Addresses.end(), OutBackTrace);
	return Addresses.Num();
}

void FPlatformStackWalk::ProgramCounterToSymbolInfo(uint64 ProgramCounter, FProgramCounterSymbolInfo& OutInfo)
{
	OutInfo = {};
	OutInfo.ProgramCounter = ProgramCounter;
	Dl_info Found{};
	if (dladdr(reinterpret_cast<void*>(ProgramCounter), &Found) == 0)
	{
		return;
	}
	FCString::Strcpy(OutInfo.ModuleName, Found.dli_fname);
	OutInfo.OffsetInModule = ProgramCounter - reinterpret_cast<UPTRINT>(Found.dli_fbase);
	if (Found.dli_sname)
	{
		char* Readable = abi::__cxa_demangle(Found.dli_sname, nullptr, nullptr, nullptr);
		FCString::Strcpy(OutInfo.FunctionName, Readable ? Readable : Found.dli_sname);
		std::free(Readable);
		OutInfo.SymbolDisplacement = static_cast<int32>(ProgramCounter - reinterpret_cast<UPTRINT>(Found.dli_saddr));
	}
}

bool FPlatformStackWalk::ProgramCounterToHumanReadableString(
	int32 /*Depth*/, uint64 ProgramCounter, ANSICHAR* Buffer, SIZE_T Size)
{
	FProgramCounterSymbolInfo Info;
	ProgramCounterToSymbolInfo(ProgramCounter, Info);
	FCString::Strncat(
		Buffer, *FString::Printf("%s+0x%llx %s\n", Info.ModuleName, Info.OffsetInModule, Info.FunctionName), Size);
	return Info.ModuleName[0] != '\0';
}

void FPlatformStackWalk::StackWalkAndDump(ANSICHAR* Buffer, SIZE_T Size, int32 IgnoreCount, void* /*Context*/)
{
	for (const uint64 Address : CaptureCallsFrom(__builtin_return_address(0), IgnoreCount, INT32_MAX))
	{
		ProgramCounterToHumanReadableString(0, Address, Buffer, Size);
	}
}
