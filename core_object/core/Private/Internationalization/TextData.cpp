// What a text displays, and how it follows the culture: it compares one revision number whenever it is read.
#include "Internationalization/TextData.h"

#include "CoreGlobals.h"
#include "DebuggerAnchor.h"
#include "Internationalization/CultureRules.h"
#include "Internationalization/StringTableRegistry.h"
#include "Misc/ScopeLock.h"

namespace
{
constinit std::atomic<uint32> TextRevision = 0;
constinit FCriticalSection DisplayGuard;
}

namespace ZConstruct::Detail
{
ZC_DEBUGGER_ANCHOR const SIZE_T Z_DebugTexts[] = {
	offsetof(FTextData, Source), offsetof(FTextData, Key), offsetof(FTextData, TableId), offsetof(FTextData, Display)};

uint32 GetTextRevision()
{
	return TextRevision.load(std::memory_order_acquire);
}

void AdvanceTextRevision()
{
	TextRevision.fetch_add(1, std::memory_order_acq_rel);
}

const FTextData& FTextData::Of(const FText& Text)
{
	static const FTextData* const EmptyData = new FTextData;
	return Text.Data ? *Text.Data : *EmptyData;
}

FText FTextData::Generate(FTextRecipe Recipe)
{
	int32 Depth = 0;
	const auto Measure = [&](const FFormatArgumentValue& Value)
	{
		const int32 Own = Value.GetType() == EFormatArgumentType::Text ? Of(Value.GetTextValue()).Depth : 0;
		Depth = Own > Depth ? Own : Depth;
	};
	Measure(Recipe.Subject);
	for (const FFormatArgumentValue& Argument : Recipe.Arguments)
	{
		Measure(Argument);
	}
	const uint32 Revision = GetTextRevision();
	FString Display = Recipe.Build(false);
	if (Depth >= MaxTextDepth)
	{
		return FText::FromString(MoveTemp(Display));
	}
	return Adopt(new FTextData{.Source = MoveTemp(Display),
		.Recipe = MakeUnique<FTextRecipe>(MoveTemp(Recipe)),
		.Depth = static_cast<uint8>(Depth + 1),
		.Revision = Revision});
}

bool FTextData::FindTableSource(FString& OutSource, FString& OutNamespace) const
{
	const FStringTableConstPtr Table =
		bMayLoadTable ? FindOrLoadStringTable(TableId) : FStringTableRegistry::Get().FindStringTable(TableId);
	if (!Table || !Table->GetSourceString(Key, OutSource))
	{
		FStringTableRegistry::Get().LogMissingStringTableEntry(TableId, Key);
		OutSource = FStringTableEntry::GetPlaceholderSourceString();
		return false;
	}
	OutNamespace = Table->GetNamespace();
	return true;
}

const FString& FTextData::Keep(const FString& String) const
{
	if (String.Equals(Source))
	{
		return Source;
	}
	const FScopeLock Lock(&DisplayGuard);
	for (const TUniquePtr<FString>& Earlier : Kept)
	{
		if (Earlier->Equals(String))
		{
			return *Earlier;
		}
	}
	return *Kept.Add_GetRef(MakeUnique<FString>(String));
}

const FString& FTextData::GetDisplay() const
{
	if (!Recipe && Key.IsEmpty())
	{
		return Source;
	}
	const uint32 Current = GetTextRevision();
	if (Revision.load(std::memory_order_acquire) == Current)
	{
		const FString* Known = Display.load(std::memory_order_acquire);
		return Known ? *Known : Source;
	}

	FString Built = Recipe ? Recipe->Build(false) : Source;
	FString Scope = Namespace;
	const bool bFound = TableId.IsNone() || FindTableSource(Built, Scope);
	const FString& Result = Keep(Recipe || !bFound ? Built : FindTranslation(Scope, Key, Built).Get(Built));

	// Only the game thread can load a table, so it must still get its turn.
	if (bFound || IsInGameThread())
	{
		const FScopeLock Lock(&DisplayGuard);
		if (Current == GetTextRevision())
		{
			Display.store(&Result, std::memory_order_release);
			Revision.store(Current, std::memory_order_release);
		}
	}
	return Result;
}

FString FTextRecipe::Build(bool bAsSource) const
{
	switch (Kind)
	{
	case ETextRecipe::Number:
	case ETextRecipe::Percent:
	case ETextRecipe::Currency:
	case ETextRecipe::CurrencyBase: return BuildNumberText(*this, Culture ? *Culture : GetTextLocale(bAsSource));
	case ETextRecipe::Upper:
	case ETextRecipe::Lower:
		return FCultureRules::Of(GetTextLanguage(bAsSource))
			.ChangeCase(Subject.ToFormattedString(false, bAsSource), Kind == ETextRecipe::Upper);
	case ETextRecipe::OrderedFormat:
	case ETextRecipe::NamedFormat: return BuildFormattedText(*this, bAsSource);
	default: return BuildDateText(*this, Culture ? *Culture : GetTextLocale(bAsSource));
	}
}
}
