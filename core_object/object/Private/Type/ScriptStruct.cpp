#include "UObject/ScriptStruct.h"

#include "UObject/UnrealType.h"

using ZConstruct::Detail::FatalError;

void UScriptStruct::InitializeStruct(void* Dest, int32 ArrayDim) const
{
	FMemory::Memzero(Dest, static_cast<SIZE_T>(PropertiesSize) * ArrayDim);
	if (Ops->bZeroConstructor)
	{
		return;
	}
	if (!Ops->Construct)
	{
		FatalError("%s has pure virtual functions, so no value of it can be made.", CppName);
	}
	for (int32 Index = 0; Index < ArrayDim; ++Index)
	{
		Ops->Construct(static_cast<uint8*>(Dest) + static_cast<SIZE_T>(Index) * PropertiesSize);
	}
}

void UScriptStruct::DestroyStruct(void* Dest, int32 ArrayDim) const
{
	for (int32 Index = 0; Ops->Destruct && Index < ArrayDim; ++Index)
	{
		Ops->Destruct(static_cast<uint8*>(Dest) + static_cast<SIZE_T>(Index) * PropertiesSize);
	}
}

void UScriptStruct::ClearScriptStruct(void* Dest, int32 ArrayDim) const
{
	DestroyStruct(Dest, ArrayDim);
	InitializeStruct(Dest, ArrayDim);
}

void UScriptStruct::CopyScriptStruct(void* Dest, const void* Source, int32 ArrayDim) const
{
	const SIZE_T Size = static_cast<SIZE_T>(PropertiesSize) * ArrayDim;
	if (Ops->bPlainOldData)
	{
		FMemory::Memmove(Dest, Source, Size);
		return;
	}
	if (!Ops->CopyAssign)
	{
		FatalError("%s cannot be copied: it has no copy assignment, or its traits say WithCopy = false.", CppName);
	}
	for (SIZE_T Offset = 0; Offset < Size; Offset += PropertiesSize)
	{
		Ops->CopyAssign(static_cast<uint8*>(Dest) + Offset, static_cast<const uint8*>(Source) + Offset);
	}
}

bool UScriptStruct::CompareScriptStruct(const void* A, const void* B, uint32 PortFlags) const
{
	if (!B)
	{
		return false;
	}
	if (Ops->Identical)
	{
		return Ops->Identical(A, B, PortFlags);
	}
	for (const FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
		{
			if (!Property->Identical_InContainer(A, B, Index, PortFlags))
			{
				return false;
			}
		}
	}
	return true;
}

uint32 UScriptStruct::GetStructTypeHash(const void* Value) const
{
	if (!Ops->Hash)
	{
		FatalError("%s cannot be hashed. Define uint32 GetTypeHash(const %s&).", CppName, CppName);
	}
	return Ops->Hash(Value);
}

void UScriptStruct::Link()
{
	Super::Link();
	for (const FProperty* Property = PropertyLink; Property; Property = Property->PropertyLinkNext)
	{
		if (Property->HasAnyPropertyFlags(CPF_InstancedReference | CPF_ContainsInstancedReference))
		{
			StructFlags |= STRUCT_HasInstancedReference;
		}
	}
}
