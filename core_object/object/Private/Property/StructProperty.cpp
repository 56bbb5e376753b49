#include "UObject/StructProperty.h"

FProperty::FValueTraits FStructProperty::LinkInternal()
{
	checkf(Struct, TEXT("%s needs a struct"), *GetPathName());
	FValueTraits Traits{Struct->GetStructureSize(), Struct->GetMinAlignment(), CPF_None, false};
	if (const FCppStructOps* Ops = Struct->GetCppStructOps())
	{
		Traits.ComputedFlags = (Ops->IsPlainOldData() ? CPF_IsPlainOldData : CPF_None)
			| (Ops->HasDestructor() ? CPF_None : CPF_NoDestructor)
			| (Ops->HasZeroConstructor() ? CPF_ZeroConstructor : CPF_None)
			| (Ops->HasGetTypeHash() ? CPF_HasGetValueTypeHash : CPF_None);
		Traits.bTriviallyRelocatable = Ops->IsPlainOldData();
		Traits.bCopyable = Ops->HasCopy();
	}
	return Traits;
}

void FStructProperty::InitializeInternal(void* Dest) const
{
	Struct->InitializeStruct(Dest);
}

void FStructProperty::DestroyInternal(void* Value) const
{
	Struct->DestroyStruct(Value);
}

void FStructProperty::CopyInternal(void* Dest, const void* Source) const
{
	Struct->CopyScriptStruct(Dest, Source);
}

void FStructProperty::RelocateInternal(void* Dest, void* Source) const
{
	if (const FCppStructOps* Ops = Struct->GetCppStructOps(); Ops && Ops->Relocate)
	{
		Ops->Relocate(Dest, Source);
		return;
	}
	FProperty::RelocateInternal(Dest, Source);
}

bool FStructProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	if (const FCppStructOps* Ops = Struct->GetCppStructOps(); (PortFlags & PPF_KeyComparison) && Ops && Ops->KeyEquals)
	{
		return Ops->KeyEquals(A, B);
	}
	return Struct->CompareScriptStruct(A, B, PortFlags);
}

uint32 FStructProperty::HashInternal(const void* Value) const
{
	return Struct->GetStructTypeHash(Value);
}
