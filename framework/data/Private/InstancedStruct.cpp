#include "StructUtils/InstancedStruct.h"

#include "Misc/OutputDevice.h"
#include "StructUtils/StructView.h"
#include "UObject/ReferenceCollector.h"
#include "UObject/UnrealType.h"

const uint8* ZConstruct::Detail::CastStructMemory(
	const UScriptStruct* Type, const uint8* Memory, const UScriptStruct* Wanted, bool bRequired)
{
	const bool bFits = Type && Type->IsChildOf(Wanted);
	checkf(bFits || !bRequired, "A value of %s is wanted, but this holds %s. Use GetPtr to test for one",
		*Wanted->GetStructCPPName(), Type ? *("a value of " + Type->GetStructCPPName()) : "nothing");
	return bFits ? Memory : nullptr;
}

FInstancedStruct::FInstancedStruct(FConstStructView View)
{
	*this = View;
}

bool FInstancedStruct::Identical(const FInstancedStruct* Other, uint32 PortFlags) const
{
	return Other && GetScriptStruct() == Other->GetScriptStruct()
		&& (!IsValid() || GetScriptStruct()->CompareScriptStruct(GetMemory(), Other->GetMemory(), PortFlags));
}

void FInstancedStruct::AddStructReferencedObjects(FReferenceCollector& Collector)
{
	// The type is reported so that its module cannot be unloaded under the value.
	if (const UScriptStruct* Type = GetScriptStruct())
	{
		Collector.AddPropertyReferences(Type, GetMutableMemory());
		Collector.AddReferencedObject(Type);
	}
}

bool FInstancedStruct::Serialize(FArchive& Archive)
{
	ZConstruct::Detail::FStructBox::MakeProperty(*StaticStruct())->SerializeItem(Archive, this);
	return true;
}

bool FInstancedStruct::NetSerialize(FArchive& Archive, UPackageMap*, bool& bOutSuccess)
{
	Serialize(Archive);
	bOutSuccess = !Archive.IsError();
	return true;
}

bool FInstancedStruct::ExportTextItem(
	FString& Out, const FInstancedStruct&, UObject* Parent, int32 PortFlags, UObject* Root) const
{
	if (!IsValid())
	{
		Out += "None";
		return true;
	}
	FString Value;
	GetScriptStruct()->ExportText(Value, GetMemory(), nullptr, Parent, PortFlags | PPF_Delimited, Root);
	Out += GetScriptStruct()->GetPathName() + (Value.StartsWith("(") ? "" : " ") + Value;
	return true;
}

bool FInstancedStruct::ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors)
{
	const auto Refuse = [&](const FString& Cause)
	{
		if (Errors)
		{
			Errors->Log(ELogVerbosity::Warning, Cause);
		}
		return false;
	};
	constexpr int32 MaxNesting = 32;
	static thread_local int32 Nesting = 0;
	const TGuardValue<int32> Nested(Nesting, Nesting + 1);
	if (Nesting > MaxNesting)
	{
		return Refuse(FString::Printf("instanced structs are nested more than %d deep", MaxNesting));
	}

	FStringView Rest = FStringView(Buffer).TrimStart();
	const FStringView Name = std::string_view(Rest).substr(0, std::string_view(Rest).find_first_of("(), \t\r\n"));
	Rest = Rest.RightChop(Name.Len()).TrimStart();
	if (Name == "None" || (Name.IsEmpty() && (!Rest.StartsWith('(') || Rest.StartsWith("()"))))
	{
		Reset();
		Buffer = Rest.RightChop(Rest.StartsWith("()") ? 2 : 0).GetData();
		return true;
	}
	const auto* Type = FindFirstObject<UScriptStruct>(Name);
	if (!Type || !Type->GetCppStructOps()->Construct || !Type->GetCppStructOps()->HasCopy())
	{
		return Refuse(
			Type ? FString(Name) + " cannot be made and copied" : "there is no struct '" + FString(Name) + "'");
	}
	FInstancedStruct Read(Type);
	const TCHAR* End = Rest.IsEmpty() || Rest.StartsWith(',') || Rest.StartsWith(')')
		? Rest.GetData()
		: Type->ImportText(Rest.GetData(), Read.GetMutableMemory(), Parent, PortFlags | PPF_Delimited, Errors, {});
	if (End)
	{
		*this = MoveTemp(Read);
		Buffer = End;
	}
	return End != nullptr;
}
