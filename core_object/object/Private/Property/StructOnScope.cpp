#include "UObject/StructOnScope.h"

#include <utility>

FStructOnScope& FStructOnScope::operator=(FStructOnScope&& Other) noexcept
{
	if (this != &Other)
	{
		Reset();
		Struct = std::exchange(Other.Struct, nullptr);
		Memory = std::exchange(Other.Memory, nullptr);
		bOwnsMemory = std::exchange(Other.bOwnsMemory, false);
	}
	return *this;
}

void FStructOnScope::Initialize(const UStruct* InStruct)
{
	Reset();
	if (InStruct)
	{
		// The frame of a function without parameters has no size, and still needs an address.
		const int32 Size = InStruct->GetStructureSize();
		Struct = InStruct;
		Memory = static_cast<uint8*>(FMemory::MallocZeroed(Size > 0 ? Size : 1, Struct->GetMinAlignment()));
		bOwnsMemory = true;
		Struct->InitializeStruct(Memory);
	}
}

void FStructOnScope::Reset()
{
	if (bOwnsMemory)
	{
		Struct->DestroyStruct(Memory);
		FMemory::Free(Memory);
	}
	Struct = nullptr;
	Memory = nullptr;
	bOwnsMemory = false;
}
