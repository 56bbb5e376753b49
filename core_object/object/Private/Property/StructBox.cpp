#include "UObject/StructBox.h"

#include "UObject/StructProperty.h"

namespace ZConstruct::Detail
{
FStructBox::~FStructBox()
{
	if (Destruct)
	{
		Destruct(Memory);
	}
	FMemory::Free(Memory);
}

void FStructBox::Reset(const UScriptStruct* NewType, const void* Source)
{
	FStructBox New;
	if (NewType)
	{
		New.Type = NewType;
		New.Memory = static_cast<uint8*>(FMemory::Malloc(NewType->GetStructureSize(), NewType->GetMinAlignment()));
		NewType->InitializeStruct(New.Memory);
		New.Destruct = NewType->GetCppStructOps()->Destruct;
		if (Source)
		{
			NewType->CopyScriptStruct(New.Memory, Source);
		}
	}
	SwapWith(New);
}

TUniquePtr<FProperty> FStructBox::MakeProperty(const UScriptStruct& Struct)
{
	auto Property = MakeUnique<FStructProperty>(Struct.GetOuter(), Struct.GetFName());
	Property->Struct = const_cast<UScriptStruct*>(&Struct);
	Property->Link();
	return Property;
}
}
