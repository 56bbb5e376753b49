#include "Internationalization/PortableObject.h"

#include "Internationalization/TextNamespaceUtil.h"
#include "String/QuotedString.h"

#include <utility>

namespace ZConstruct::Detail
{
namespace
{
/** "Namespace,Key", where a comma within either has a backslash before it. With no comma it is a key alone. */
FTextId ParseContext(FStringView Context)
{
	FString Namespace;
	FString Key;
	bool bSplit = false;
	for (; !Context.IsEmpty(); Context.RemovePrefix(1))
	{
		if (Context[0] == ',' && !std::exchange(bSplit, true))
		{
			Swap(Namespace, Key);
			continue;
		}
		Context.RemovePrefix(Context.StartsWith("\\,") ? 1 : 0);
		Key += Context[0];
	}
	return {TextNamespaceUtil::StripPackageNamespace(Namespace), Key};
}

class FPortableObjectReader
{
public:
	/** Returns what is wrong with the line, or null. */
	const TCHAR* ReadLine(FStringView Line)
	{
		if (Line.IsEmpty())
		{
			return nullptr;
		}
		if (Line.StartsWith('#'))
		{
			FinishIfTranslated();
			bFuzzy = !Line.StartsWith("#~") && (bFuzzy || (Line.StartsWith("#,") && Line.Contains("fuzzy")));
			return nullptr;
		}
		const int32 Quote = Line.Find("\"");
		if (Quote != 0)
		{
			if (const TCHAR* Error = StartField((Quote == INDEX_NONE ? Line : Line.Left(Quote)).TrimEnd()))
			{
				return Error;
			}
		}
		Line.RemovePrefix(Quote);
		while (!Line.IsEmpty())
		{
			FString Part;
			if (!Field || !TakeQuotedString(Line, Part))
			{
				return Field ? "expected a string in double quotes; write \\\" for a quote inside it"
							 : "this string follows no msgid";
			}
			*Field += Part;
			Line.TrimStartInline();
		}
		return nullptr;
	}

	/** Returns whether the last entry was whole. */
	bool Finish()
	{
		FinishIfTranslated();
		return !Context && !Id;
	}

	TArray<FPortableObjectEntry> Entries;

private:
	const TCHAR* StartField(FStringView Keyword)
	{
		if (Keyword == "msgid_plural" || Keyword.StartsWith("msgstr["))
		{
			return "gettext's plurals are not read; write the forms in the text, as {Count}|plural(one=cat,other=cats)";
		}
		if (Keyword == "msgstr")
		{
			const bool bInPlace = Id && !Translation;
			Field = &Translation.Emplace();
			return bInPlace ? nullptr : "this msgstr follows no msgid";
		}
		if (Keyword != "msgid" && Keyword != "msgctxt")
		{
			return "expected msgctxt, msgid or msgstr, and then a string in double quotes";
		}
		FinishIfTranslated();
		const bool bInPlace = !Id && (!Context || Keyword == "msgid");
		Field = &(Keyword == "msgid" ? Id : Context).Emplace();
		return bInPlace ? nullptr : "the entry before this one has no msgstr";
	}

	void FinishIfTranslated()
	{
		if (!Translation)
		{
			return;
		}
		if (Id->IsEmpty() && !Context)
		{
			// Unreal's Crowdin layout has the key where the source would be.
			bIdIsKey = Translation->Contains("X-Crowdin-SourceKey: msgstr");
		}
		else if (!bFuzzy && !Translation->IsEmpty())
		{
			Entries.Add(bIdIsKey ? FPortableObjectEntry{ParseContext(*Id), {}, *Translation}
								 : FPortableObjectEntry{ParseContext(Context.Get(FString())), Id, *Translation});
		}
		Context = Id = Translation = TOptional<FString>();
		Field = nullptr;
		bFuzzy = false;
	}

	TOptional<FString> Context;
	TOptional<FString> Id;
	TOptional<FString> Translation;
	FString* Field = nullptr;
	bool bFuzzy = false;
	bool bIdIsKey = false;
};
}

TResult<TArray<FPortableObjectEntry>> ParsePortableObject(FStringView Text, FStringView SourceName)
{
	Text.RemovePrefix(Text.StartsWith("\uFEFF") ? 3 : 0);
	TArray<FString> Lines;
	FString(Text.TrimEnd()).ParseIntoArrayLines(Lines, false);
	FPortableObjectReader Reader;
	for (int32 Index = 0; Index < Lines.Num(); ++Index)
	{
		if (const TCHAR* Error = Reader.ReadLine(FStringView(Lines[Index]).TrimStartAndEnd()))
		{
			return FStatus::Errorf("%s:%d: %s", *FString(SourceName), Index + 1, Error);
		}
	}
	if (!Reader.Finish())
	{
		return FStatus::Errorf("%s:%d: the last entry has no msgstr", *FString(SourceName), Lines.Num());
	}
	return MoveTemp(Reader.Entries);
}
}
