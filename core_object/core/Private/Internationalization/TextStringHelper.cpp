#include "Internationalization/Text.h"

#include "String/QuotedString.h"
#include "String/TextScanner.h"

using ZConstruct::Detail::AppendQuotedString;

namespace
{
/** Reads the macro forms of a text, with spaces allowed between any two tokens. */
struct FTextMacroReader : ZConstruct::Detail::FTextScanner
{
	bool SkipToken(FStringView Token)
	{
		Rest.TrimStartInline();
		return Skip(Token);
	}

	bool SkipOpening(FStringView Macro)
	{
		FTextMacroReader Attempt = *this;
		const bool bFound = Attempt.SkipToken(Macro) && Attempt.SkipToken("(");
		Rest = bFound ? Attempt.Rest : Rest;
		return bFound;
	}

	/** Reads "Text" or TEXT("Text"), and then the token that must follow. */
	bool ReadString(FString& OutString, FStringView Following)
	{
		const bool bIsWrapped = SkipOpening("TEXT");
		Rest.TrimStartInline();
		return ZConstruct::Detail::TakeQuotedString(Rest, OutString) && (!bIsWrapped || SkipToken(")"))
			&& (Following.IsEmpty() || SkipToken(Following));
	}

	bool ReadText(FText& OutText, FString Namespace)
	{
		const bool bIsInvariant = SkipOpening("INVTEXT");
		const bool bHasNamespace = !bIsInvariant && SkipOpening("NSLOCTEXT");
		const bool bHasKey = bHasNamespace || (!bIsInvariant && SkipOpening("LOCTEXT"));
		FString Key;
		FString Source;
		if ((bHasNamespace && !ReadString(Namespace, ",")) || (bHasKey && !ReadString(Key, ","))
			|| !ReadString(Source, bIsInvariant || bHasKey ? ")" : ""))
		{
			return false;
		}
		OutText = bIsInvariant ? INVTEXT(Source) : NSLOCTEXT(Namespace, Key, Source);
		return true;
	}
};
}

void FTextStringHelper::WriteToBuffer(FString& Buffer, const FText& Value, bool bRequiresQuotes)
{
	const FString& Source = Value.ToString();
	if (const TOptional<FString> Key = FTextInspector::GetKey(Value); Key.IsSet())
	{
		AppendQuotedString(Buffer += "NSLOCTEXT(", FTextInspector::GetNamespace(Value).GetValue());
		AppendQuotedString(Buffer += ", ", Key.GetValue());
		AppendQuotedString(Buffer += ", ", Source);
		Buffer += ')';
	}
	else if (Value.IsCultureInvariant() || (!bRequiresQuotes && IsComplexText(*Source)))
	{
		// A bare source that looks like a macro would be read back as one.
		AppendQuotedString(Buffer += "INVTEXT(", Source);
		Buffer += ')';
	}
	else if (bRequiresQuotes)
	{
		AppendQuotedString(Buffer, Source);
	}
	else
	{
		Buffer += Source;
	}
}

const TCHAR* FTextStringHelper::ReadFromBuffer(
	const TCHAR* Buffer, FText& OutValue, const TCHAR* TextNamespace, const TCHAR*, bool bRequiresQuotes)
{
	FTextMacroReader Reader{{Buffer}};
	if (bRequiresQuotes || IsComplexText(Buffer))
	{
		return Reader.ReadText(OutValue, TextNamespace) ? Reader.Rest.begin() : nullptr;
	}
	OutValue = FText::FromStringView(Reader.Rest);
	return Reader.Rest.end();
}

FText FTextStringHelper::CreateFromBuffer(
	const TCHAR* Buffer, const TCHAR* TextNamespace, const TCHAR* PackageNamespace, bool bRequiresQuotes)
{
	FText Text;
	return ReadFromBuffer(Buffer, Text, TextNamespace, PackageNamespace, bRequiresQuotes) ? Text
																						  : FText::FromString(Buffer);
}

bool FTextStringHelper::IsComplexText(const TCHAR* Buffer)
{
	FTextMacroReader Reader{{Buffer}};
	return Reader.SkipOpening("NSLOCTEXT") || Reader.SkipOpening("LOCTEXT") || Reader.SkipOpening("INVTEXT");
}
