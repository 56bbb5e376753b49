#include "Converter/JsonForms.h"

namespace ZConstruct::Detail
{
bool IsOneWordStruct(const UScriptStruct& Struct)
{
	return &Struct == StaticStruct<FGuid>() || &Struct == StaticStruct<FDateTime>()
		|| &Struct == StaticStruct<FTimespan>() || &Struct == StaticStruct<FTopLevelAssetPath>()
		|| &Struct == StaticStruct<FSoftObjectPath>() || &Struct == StaticStruct<FSoftClassPath>()
		|| &Struct == StaticStruct<FFieldPath>();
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
