#pragma once

#include "Containers/UnrealString.h"

/** What is known of an address in code. Debug information is not read, so Filename is empty and LineNumber is 0. */
struct FProgramCounterSymbolInfo
{
	static constexpr int32 MAX_NAME_LENGTH = 1024;

	ANSICHAR ModuleName[MAX_NAME_LENGTH] = {};
	ANSICHAR FunctionName[MAX_NAME_LENGTH] = {}; // Empty unless the function is exported.
	ANSICHAR Filename[MAX_NAME_LENGTH] = {};
	int32 LineNumber = 0;
	int32 SymbolDisplacement = 0;
	uint64 OffsetInModule = 0; // What addr2line takes.
	uint64 ProgramCounter = 0;
};

/** The calling thread's stack, innermost call first. */
struct CORE_API FPlatformStackWalk
{
	/** Starts at the caller, or IgnoreCount calls further out. */
	static TArray<FProgramCounterSymbolInfo> GetStack(int32 IgnoreCount, int32 MaxDepth = 100, void* Context = nullptr);

	/** Returns how many addresses it stored. */
	static uint32 CaptureStackBackTrace(uint64* OutBackTrace, uint32 MaxDepth, void* Context = nullptr);
	static void ProgramCounterToSymbolInfo(uint64 ProgramCounter, FProgramCounterSymbolInfo& OutInfo);

	/** These append to the text in a buffer, one line for each call. */
	static bool ProgramCounterToHumanReadableString(int32 Depth, uint64 ProgramCounter, ANSICHAR* Buffer, SIZE_T Size);
	static void StackWalkAndDump(ANSICHAR* Buffer, SIZE_T Size, int32 IgnoreCount, void* Context = nullptr);
};
