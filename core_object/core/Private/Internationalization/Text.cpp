#include "Internationalization/CultureRules.h"
#include "Internationalization/StringTableRegistry.h"
#include "Internationalization/TextData.h"

using namespace ZConstruct::Detail;

namespace
{
/** Unicode's White_Space property. */
bool IsSpaceCodePoint(UTF32CHAR Char)
{
	return (Char >= 9 && Char <= 13) || (Char >= 0x2000 && Char <= 0x200A)
		|| std::u32string_view(U" \x85\xA0\x1680\x2028\x2029\x202F\x205F\x3000").find(Char)
		!= std::u32string_view::npos;
}

FStringView TrimSpaces(FStringView Text, bool bStart, bool bEnd)
{
	const TCHAR* First = nullptr;
	const TCHAR* Last = Text.begin();
	for (FStringView Rest = Text; !Rest.IsEmpty();)
	{
		const TCHAR* Here = Rest.begin();
		if (!IsSpaceCodePoint(TakeCodePoint(Rest)))
		{
			First = First ? First : Here;
			Last = Rest.begin();
		}
	}
	return First ? FStringView(bStart ? First : Text.begin(),
					   static_cast<int32>((bEnd ? Last : Text.end()) - (bStart ? First : Text.begin())))
				 : FStringView();
}

FText TrimText(const FText& Text, bool bStart)
{
	const FString& Whole = Text.ToString();
	const FStringView Trimmed = TrimSpaces(Whole, bStart, !bStart);
	if (Trimmed.Len() == Whole.Len())
	{
		return Text;
	}
	return Text.IsCultureInvariant() ? FText::AsCultureInvariant(Trimmed) : FText::FromStringView(Trimmed);
}

bool HasOwnKey(const FTextData& Data)
{
	return !Data.Key.IsEmpty() && Data.TableId.IsNone();
}
}

FText::FText(const FText& Other)
	: Data(Other.Data)
{
	if (Data)
	{
		Data->NumOwners.fetch_add(1, std::memory_order_relaxed);
	}
}

FText& FText::operator=(const FText& Other)
{
	if (this != &Other)
	{
		*this = FText(Other);
	}
	return *this;
}

void FText::Release()
{
	if (Data->NumOwners.fetch_sub(1, std::memory_order_acq_rel) == 1)
	{
		delete Data;
	}
}

const FText& FText::GetEmpty()
{
	static constinit const FText Empty;
	return Empty;
}

FText FText::FromString(FString String)
{
	return FText(String.IsEmpty() ? nullptr : new FTextData{.Source = MoveTemp(String)});
}

FText FText::AsCultureInvariant(FStringView String)
{
	return FText(String.IsEmpty() ? nullptr : new FTextData{.Source = FString(String), .bCultureInvariant = true});
}

FText FText::AsLocalizable_Advanced(FStringView Namespace, FStringView Key, FStringView Source)
{
	if (Key.IsEmpty())
	{
		return FromStringView(Source);
	}
	return FText(new FTextData{.Source = FString(Source), .Namespace = FString(Namespace), .Key = FString(Key)});
}

FText FText::ChangeKey(FStringView Namespace, FStringView Key, const FText& Text)
{
	return AsLocalizable_Advanced(Namespace, Key, Text.BuildSourceString());
}

FText FText::FromStringTable(FName TableId, FStringView Key, EStringTableLoadingPolicy Policy)
{
	if (TableId.IsNone() || Key.IsEmpty())
	{
		return FromString(FStringTableEntry::GetPlaceholderSourceString());
	}
	return FText(new FTextData{.Key = FString(Key),
		.TableId = TableId,
		.bMayLoadTable = Policy != EStringTableLoadingPolicy::Find,
		.Revision = GetTextRevision() - 1});
}

FText FText::TrimPreceding(const FText& Text)
{
	return TrimText(Text, true);
}

FText FText::TrimTrailing(const FText& Text)
{
	return TrimText(Text, false);
}

FText FText::ToUpper() const
{
	return FTextData::Generate({.Kind = ETextRecipe::Upper, .Subject = *this});
}

FText FText::ToLower() const
{
	return FTextData::Generate({.Kind = ETextRecipe::Lower, .Subject = *this});
}

const FString& FText::ToString() const
{
	return FTextData::Of(*this).GetDisplay();
}

FString FText::BuildSourceString() const
{
	const FTextData& Mine = FTextData::Of(*this);
	FString Source = Mine.Recipe ? Mine.Recipe->Build(true) : Mine.Source;
	if (FString Namespace; !Mine.TableId.IsNone())
	{
		Mine.FindTableSource(Source, Namespace);
	}
	return Source;
}

bool FText::IsEmptyOrWhitespace() const
{
	return TrimSpaces(ToString(), true, true).IsEmpty();
}

bool FText::IsCultureInvariant() const
{
	return Data && Data->bCultureInvariant;
}

bool FText::IsFromStringTable() const
{
	return Data && !Data->TableId.IsNone();
}

bool FText::IsTransient() const
{
	return Data && Data->Recipe;
}

bool FText::IsInitializedFromString() const
{
	return Data && !Data->bCultureInvariant && Data->Key.IsEmpty() && !Data->Recipe;
}

bool FText::ShouldGatherForLocalization() const
{
	return Data && HasOwnKey(*Data) && !TrimSpaces(Data->Source, true, true).IsEmpty();
}

int32 FText::CompareTo(const FText& Other, ETextComparisonLevel::Type Level) const
{
	return FCultureRules::Of(GetTextLanguage()).Compare(ToString(), Other.ToString(), Level);
}

bool FText::EqualTo(const FText& Other, ETextComparisonLevel::Type Level) const
{
	return FCultureRules::Of(GetTextLanguage()).AreEqual(ToString(), Other.ToString(), Level);
}

bool FText::IdenticalTo(const FText& Other, ETextIdenticalModeFlags) const
{
	const FTextData& Mine = FTextData::Of(*this);
	const FTextData& Theirs = FTextData::Of(Other);
	if (&Mine == &Theirs)
	{
		return true;
	}
	if (Mine.Recipe || Theirs.Recipe)
	{
		return FFormatArgumentValue(*this).IdenticalTo(Other);
	}
	return Mine.bCultureInvariant == Theirs.bCultureInvariant && Mine.TableId == Theirs.TableId
		&& Mine.Source.Equals(Theirs.Source) && Mine.Key.Equals(Theirs.Key) && Mine.Namespace.Equals(Theirs.Namespace);
}

TOptional<FString> FTextInspector::GetNamespace(const FText& Text)
{
	const FTextData& Data = FTextData::Of(Text);
	if (const FStringTableConstPtr Table = Text.IsFromStringTable() ? FindOrLoadStringTable(Data.TableId) : nullptr)
	{
		return Table->GetNamespace();
	}
	return HasOwnKey(Data) ? TOptional<FString>(Data.Namespace) : TOptional<FString>();
}

TOptional<FString> FTextInspector::GetKey(const FText& Text)
{
	const FString& Key = FTextData::Of(Text).Key;
	return Key.IsEmpty() ? TOptional<FString>() : TOptional<FString>(Key);
}

FTextId FTextInspector::GetTextId(const FText& Text)
{
	return {GetNamespace(Text).Get(FString()), FTextData::Of(Text).Key};
}

bool FTextInspector::GetTableIdAndKey(const FText& Text, FName& OutTableId, FString& OutKey)
{
	if (Text.IsFromStringTable())
	{
		OutTableId = FTextData::Of(Text).TableId;
		OutKey = FTextData::Of(Text).Key;
	}
	return Text.IsFromStringTable();
}

const FString* FTextInspector::GetSourceString(const FText& Text)
{
	const FTextData& Data = FTextData::Of(Text);
	return Data.Recipe || Text.IsFromStringTable() ? &Data.Keep(Text.BuildSourceString()) : &Data.Source;
}
