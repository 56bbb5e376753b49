#include "Converter/JsonForms.h"

namespace ZConstruct::Detail
{
TArray<FProperty*> ListPropertiesBaseFirst(const UStruct& Type)
{
	TArray<FProperty*> Properties;
	if (const UStruct* Parent = Type.GetSuperStruct())
	{
		Properties = ListPropertiesBaseFirst(*Parent);
	}
	for (FField* Field = Type.ChildProperties; Field; Field = Field->Next)
	{
		Properties.Add(static_cast<FProperty*>(Field));
	}
	return Properties;
}

bool IsOneWordStruct(const UScriptStruct& Struct)
{
	return &Struct == StaticStruct<FGuid>() || &Struct == StaticStruct<FDateTime>()
		|| &Struct == StaticStruct<FTimespan>() || &Struct == StaticStruct<FTopLevelAssetPath>()
		|| &Struct == StaticStruct<FSoftObjectPath>() || &Struct == StaticStruct<FSoftClassPath>();
}

bool HasOwnTextForm(const UScriptStruct& Struct)
{
	const FCppStructOps* Ops = Struct.GetCppStructOps();
	return Ops && Ops->HasExportTextItem() && Ops->HasImportTextItem();
}

bool IsInlineJsonStruct(const UScriptStruct& Struct)
{
	return HasOwnTextForm(Struct) && Struct.HasMetaData("InlineJson");
}

bool IsWrittenInline(const FProperty& Property)
{
	return Property.GetKind() == EPropertyKind::Object
		&& (Property.HasAnyPropertyFlags(CPF_PersistentInstance)
			|| Property.GetOwnerProperty()->HasAnyPropertyFlags(CPF_PersistentInstance));
}

const UEnum* FindEnumOf(const FProperty& Property)
{
	if (const auto* Enum = CastField<FEnumProperty>(&Property))
	{
		return Enum->GetEnum();
	}
	const auto* Number = CastField<FNumericProperty>(&Property);
	return Number ? Number->GetIntPropertyEnum() : nullptr;
}

bool FJsonFailure::Set(FStringView InCause)
{
	Cause = InCause;
	return false;
}

bool FJsonFailure::Prepend(const FString& Step)
{
	Path.InsertAt(0, Step);
	return false;
}

bool FJsonFailure::Report(const FString& Root, FText* OutReason) const
{
	constexpr int32 EndLength = 100;
	const FString Shown = Path.Len() > 3 * EndLength ? Path.Left(EndLength) + " ... " + Path.Right(EndLength) : Path;
	const FString Message = Root + Shown + ": " + Cause;
	if (OutReason)
	{
		*OutReason = FText::FromString(Message);
	}
	UE_CLOG(!OutReason, LogJson, Error, TEXT("Cannot convert %s"), *Message);
	return false;
}
}
