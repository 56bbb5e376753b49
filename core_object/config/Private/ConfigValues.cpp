// The Get and Set families of GConfig.
#include "ConfigStore.h"
#include "Misc/CommandLine.h"
#include "String/ExactNumbers.h"

using namespace ZConstruct::Detail;

namespace
{
/** Reads the last value that Parse accepts, and reports those that it refuses. */
template <class T, class ParserType>
bool ReadConfigValue(
	FStringView Section, FStringView Key, FStringView Filename, T& OutValue, const TCHAR* Expected, ParserType Parse)
{
	constexpr bool bFreeText = std::is_same_v<T, FString> || std::is_same_v<T, FText>;
	const auto Read = [&](const FIniEntry& Entry, T& Value)
	{ return Parse(Value, FString(bFreeText ? FStringView(Entry.Value) : Entry.GetValueWithoutComment())); };
	const auto IsGood = [&](const FLayeredEntry& Entry)
	{
		if (T Trial{}; Read(Entry, Trial))
		{
			return true;
		}
		ReportConfigProblem(FString::Printf("%s: %s: expected %s, found \"%s\"; the line is ignored", *Entry.GetPlace(),
			*Entry.Key, Expected, *Entry.Value.Left(80)));
		return false;
	};

	const FConfigHistory History = FLockedConfig()->GetStack(Filename).GetHistory(Section, Key);
	const FConfigValues Values = ApplyOperators(History, bFreeText, IsGood);
	if (bFreeText && !Values.Entries.IsEmpty())
	{
		ReportCommentInText(*Values.Entries.Last());
	}
	return !Values.Entries.IsEmpty() && Read(*Values.Entries.Last(), OutValue);
}

constexpr auto ParseLexically = [](auto& Value, const FString& Text) { return LexTryParseString(Value, Text); };
constexpr auto ParseComponents = [](auto& Value, const FString& Text) { return Value.InitFromString(Text); };

/** As "X=1 Y=2", with one letter of Letters for each number. */
FString SpellComponents(const TCHAR* Letters, std::initializer_list<double> Numbers)
{
	return FString::JoinBy(
		Numbers, " ", [&](double Number) { return FString::Chr(*Letters++) + '=' + SpellExactly(Number); });
}

/** Lets Change alter a key's list, and stores the result if it says that it did. */
bool ChangeConfigList(
	FStringView Section, FName Key, FStringView Filename, TFunctionRef<bool(TArray<FString>& Values)> Change)
{
	const FLockedConfig Config;
	TArray<FString> Values;
	GConfig->GetArray(Section, Key.ToString(), Values, Filename);
	const bool bChanged = Change(Values);
	if (bChanged)
	{
		GConfig->SetArray(Section, Key.ToString(), Values, Filename);
	}
	return bChanged;
}

int32 FindExactValue(const TArray<FString>& Values, FStringView Sought)
{
	return Values.IndexOfByPredicate([&](const FString& Value) { return Value.Equals(Sought); });
}
}

bool FConfigCacheIni::GetString(FStringView Section, FStringView Key, FString& OutValue, FStringView Filename)
{
	return ReadConfigValue(Section, Key, Filename, OutValue, "text",
		[](FString& Value, const FString& Text)
		{
			Value = Text;
			return true;
		});
}

bool FConfigCacheIni::GetText(FStringView Section, FStringView Key, FText& OutValue, FStringView Filename)
{
	return ReadConfigValue(Section, Key, Filename, OutValue, "text or NSLOCTEXT(\"Namespace\", \"Key\", \"Source\")",
		[&](FText& Value, const FString& Text)
		{ return FTextStringHelper::ReadFromBuffer(*Text, Value, *FString(Section)) != nullptr; });
}

#define ZC_DEFINE_CONFIG_GETTER(Name, Type, Expected, Parser) \
	bool FConfigCacheIni::Name(FStringView Section, FStringView Key, Type& OutValue, FStringView Filename) \
	{ \
		return ReadConfigValue(Section, Key, Filename, OutValue, Expected, Parser); \
	}

ZC_DEFINE_CONFIG_GETTER(GetBool, bool, "True or False", ParseLexically)
ZC_DEFINE_CONFIG_GETTER(GetInt, int32, "an integer that fits in 32 bits", ParseLexically)
ZC_DEFINE_CONFIG_GETTER(GetInt64, int64, "an integer that fits in 64 bits", ParseLexically)
ZC_DEFINE_CONFIG_GETTER(GetFloat, float, "a number", ParseLexically)
ZC_DEFINE_CONFIG_GETTER(GetDouble, double, "a number", ParseLexically)
ZC_DEFINE_CONFIG_GETTER(GetColor, FColor, "a color as (R=0,G=0,B=0,A=255)", ParseComponents)
ZC_DEFINE_CONFIG_GETTER(GetVector2D, FVector2D, "a vector as X=0 Y=0", ParseComponents)
ZC_DEFINE_CONFIG_GETTER(GetVector, FVector, "a vector as X=0 Y=0 Z=0", ParseComponents)
ZC_DEFINE_CONFIG_GETTER(GetVector4, FVector4, "a vector as X=0 Y=0 Z=0 W=0", ParseComponents)
ZC_DEFINE_CONFIG_GETTER(GetRotator, FRotator, "a rotator as P=0 Y=0 R=0", ParseComponents)

#define ZC_DEFINE_CONFIG_FALLBACK(Name, Type) \
	Type FConfigCacheIni::Name##OrDefault(FStringView Section, FStringView Key, Type Default, FStringView Filename) \
	{ \
		Name(Section, Key, Default, Filename); \
		return Default; \
	}

ZC_DEFINE_CONFIG_FALLBACK(GetString, FString)
ZC_DEFINE_CONFIG_FALLBACK(GetBool, bool)
ZC_DEFINE_CONFIG_FALLBACK(GetInt, int32)
ZC_DEFINE_CONFIG_FALLBACK(GetFloat, float)

FString FConfigCacheIni::GetStr(FStringView Section, FStringView Key, FStringView Filename)
{
	return GetStringOrDefault(Section, Key, {}, Filename);
}

int32 FConfigCacheIni::GetArray(FStringView Section, FStringView Key, TArray<FString>& OutValues, FStringView Filename)
{
	OutValues.Reset();
	for (const FIniEntry& Entry : FindEntries(Section, Key, Filename))
	{
		ReportCommentInText(Entry);
		if (Entry.Operator != EIniOperator::Set || Entry.bQuoted || !Entry.Value.IsEmpty())
		{
			OutValues.Add(Entry.Value);
		}
	}
	return OutValues.Num();
}

int32 FConfigCacheIni::GetSingleLineArray(
	FStringView Section, FStringView Key, TArray<FString>& OutValues, FStringView Filename)
{
	OutValues.Reset();
	const FString Line = GetStr(Section, Key, Filename);
	const TCHAR* Stream = *Line;
	for (FString Word; FParse::Token(Stream, Word, true);)
	{
		OutValues.Add(Word);
	}
	return OutValues.Num();
}

void FConfigCacheIni::SetString(FStringView Section, FStringView Key, FStringView Value, FStringView Filename)
{
	FLockedConfig()->GetStack(Filename).Change(Section, Key, {FIniEntry(Key, Value)});
}

void FConfigCacheIni::SetText(FStringView Section, FStringView Key, const FText& Value, FStringView Filename)
{
	FString Text;
	FTextStringHelper::WriteToBuffer(Text, Value);
	SetString(Section, Key, Text, Filename);
}

#define ZC_DEFINE_CONFIG_SETTER(Name, Type, Text) \
	void FConfigCacheIni::Name(FStringView Section, FStringView Key, Type Value, FStringView Filename) \
	{ \
		SetString(Section, Key, Text, Filename); \
	}

ZC_DEFINE_CONFIG_SETTER(SetBool, bool, Value ? "True" : "False")
ZC_DEFINE_CONFIG_SETTER(SetInt, int32, SpellExactly(Value))
ZC_DEFINE_CONFIG_SETTER(SetInt64, int64, SpellExactly(Value))
ZC_DEFINE_CONFIG_SETTER(SetFloat, float, SpellExactly(Value))
ZC_DEFINE_CONFIG_SETTER(SetDouble, double, SpellExactly(Value))
ZC_DEFINE_CONFIG_SETTER(SetColor, FColor, Value.ToString())
ZC_DEFINE_CONFIG_SETTER(SetVector2D, const FVector2D&, SpellComponents("XY", {Value.X, Value.Y}))
ZC_DEFINE_CONFIG_SETTER(SetVector, const FVector&, SpellComponents("XYZ", {Value.X, Value.Y, Value.Z}))
ZC_DEFINE_CONFIG_SETTER(SetVector4, const FVector4&, SpellComponents("XYZW", {Value.X, Value.Y, Value.Z, Value.W}))
ZC_DEFINE_CONFIG_SETTER(SetRotator, const FRotator&, SpellComponents("PYR", {Value.Pitch, Value.Yaw, Value.Roll}))

void FConfigCacheIni::SetArray(
	FStringView Section, FStringView Key, const TArray<FString>& Values, FStringView Filename)
{
	FLockedConfig()->GetStack(Filename).Change(Section, Key, MakeListEntries(Key, Values));
}

void FConfigCacheIni::SetSingleLineArray(
	FStringView Section, FStringView Key, const TArray<FString>& Values, FStringView Filename)
{
	TArray<const TCHAR*> Words = {nullptr}; // The place of a program's name.
	for (const FString& Value : Values)
	{
		Words.Add(*Value);
	}
	SetString(Section, Key, FCommandLine::BuildFromArgV(nullptr, Words.Num(), Words.GetData(), nullptr), Filename);
}

bool FConfigCacheIni::AddToSection(FStringView Section, FName Key, FStringView Value, FStringView Filename)
{
	return ChangeConfigList(
		Section, Key, Filename, [&](TArray<FString>& Values) { return Values.Emplace(Value) >= 0; });
}

bool FConfigCacheIni::AddUniqueToSection(FStringView Section, FName Key, FStringView Value, FStringView Filename)
{
	return ChangeConfigList(Section, Key, Filename, [&](TArray<FString>& Values)
		{ return FindExactValue(Values, Value) == INDEX_NONE && Values.Emplace(Value) >= 0; });
}

bool FConfigCacheIni::RemoveFromSection(FStringView Section, FName Key, FStringView Value, FStringView Filename)
{
	return ChangeConfigList(Section, Key, Filename,
		[&](TArray<FString>& Values)
		{
			const int32 Index = FindExactValue(Values, Value);
			if (Index != INDEX_NONE)
			{
				Values.RemoveAt(Index);
			}
			return Index != INDEX_NONE;
		});
}
