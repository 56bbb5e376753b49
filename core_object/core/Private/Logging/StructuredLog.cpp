#include "Logging/StructuredLog.h"

#include "CoreGlobals.h"

namespace
{
/** Find gives the text for a name, or null to keep the placeholder. */
template <typename FindType>
FString ExpandLogFormat(FStringView Format, const FindType& Find)
{
	FString Result;
	while (!Format.IsEmpty())
	{
		const bool bDoubled = Format.StartsWith("{{") || Format.StartsWith("}}");
		const int32 Close = !bDoubled && Format.StartsWith('{') ? Format.Find("}") : INDEX_NONE;
		const FString* Value = Close == INDEX_NONE ? nullptr : Find(Format.Mid(1, Close - 1));
		Result += Value ? FStringView(*Value) : Format.Left(1);
		Format.RemovePrefix(Value ? Close + 1 : bDoubled ? 2 : 1);
	}
	return Result;
}
}

UE::FLogRecord::FLogRecord(FName InCategory, ELogVerbosity::Type InVerbosity, const ANSICHAR* InFile, int32 InLine,
	FStringView InFormat, TArray<FLogField> InFields)
	: Category(InCategory)
	, Verbosity(InVerbosity)
	, File(InFile)
	, Line(InLine)
	, Format(InFormat)
	, Fields(MoveTemp(InFields))
{
	ExpandLogFormat(Format,
		[this](FStringView Name) -> const FString*
		{
			FLogField* Unnamed = Fields.FindByPredicate([](const FLogField& Field) { return Field.Name.IsEmpty(); });
			if (Unnamed && !Fields.ContainsByPredicate([&](const FLogField& Field) { return Field.Name == Name; }))
			{
				Unnamed->Name = Name;
			}
			return nullptr;
		});
}

FString UE::FLogRecord::FormatMessage() const
{
	return ExpandLogFormat(Format,
		[this](FStringView Name)
		{
			const FLogField* Found = Fields.FindByPredicate([&](const FLogField& Field) { return Field.Name == Name; });
			return Found ? &Found->Value : nullptr;
		});
}

void ZConstruct::Detail::LogRecord(const UE::FLogRecord& Record)
{
	if (Record.GetVerbosity() == ELogVerbosity::Fatal)
	{
		FMsg::Logf(Record.GetFile(), Record.GetLine(), Record.GetCategory(), ELogVerbosity::Fatal, "%s",
			*Record.FormatMessage());
	}
	GLog->SerializeRecord(Record);
}
