#include "Misc/ConfigFile.h"

#include "ConfigStack.h"
#include "ConfigStore.h"
#include "Misc/Paths.h"
#include "String/ExactNumbers.h"

using namespace ZConstruct::Detail;

void FConfigFile::Read(const FString& Filename)
{
	*this = FConfigFile();
	const TResult<FIniDocument> Document =
		FPaths::FileExists(Filename) ? FIniDocument::Load(Filename) : FIniDocument({}, Filename);
	if (LogConfigFailure(Document.GetStatus()))
	{
		Original = MakeShared<FIniDocument>(*Document);
		Apply(*Original);
	}
	else
	{
		UnreadableFile = Filename;
	}
}

void FConfigFile::ProcessInputFileContents(FStringView Contents, FStringView FileHint)
{
	*this = FConfigFile();
	Original = MakeShared<FIniDocument>(FString(Contents), FileHint);
	Apply(*Original);
}

bool FConfigFile::Combine(const FString& Filename)
{
	const TResult<FIniDocument> Document = FIniDocument::Load(Filename);
	if (Document)
	{
		Apply(*Document);
	}
	return FPaths::FileExists(Filename) && LogConfigFailure(Document.GetStatus());
}

void FConfigFile::CombineFromBuffer(FStringView Contents, FStringView FileHint)
{
	Apply(FIniDocument(FString(Contents), FileHint));
}

/** The lines of a document by section and key. */
static TMap<FString, TMap<FName, FConfigHistory>> GroupLines(const FIniDocument& Document)
{
	TMap<FString, TMap<FName, FConfigHistory>> Sections;
	for (const FIniSection& Section : Document.GetSections())
	{
		TMap<FName, FConfigHistory>& Keys = Sections.FindOrAdd(Section.Name);
		for (const FIniEntry& Entry : Section.Entries)
		{
			Keys.FindOrAdd(FName(Entry.Key)).Add({Entry});
		}
	}
	return Sections;
}

static TArray<FIniEntry> ResolveLines(const FConfigHistory& History)
{
	TArray<FIniEntry> Entries;
	for (const FIniEntry* Entry : ApplyOperators(History).Entries)
	{
		Entries.Add(*Entry);
	}
	return Entries;
}

void FConfigFile::Apply(const FIniDocument& Document)
{
	for (const FString& Problem : Document.GetProblems())
	{
		UE_LOG(LogConfig, Warning, "%s", *Problem);
	}
	for (const auto& [Section, Keys] : GroupLines(Document))
	{
		FindOrAdd(Section);
		for (const auto& [Key, Lines] : Keys)
		{
			FConfigHistory History;
			for (const FIniEntry& Old : FindEntries(Section, Key))
			{
				History.Add_GetRef({Old}).Operator = EIniOperator::Add;
			}
			History.Append(Lines);
			Replace(Section, Key, ResolveLines(History));
		}
	}
}

TArray<FIniEntry> FConfigFile::FindEntries(FStringView Section, FName Key) const
{
	TArray<FConfigValue> Values;
	if (const FConfigSection* Found = Find(FString(Section)))
	{
		Found->MultiFind(Key, Values, true);
	}
	TArray<FIniEntry> Entries;
	for (FConfigValue& Value : Values)
	{
		Entries.Add(MoveTemp(Value.Entry));
	}
	return Entries;
}

void FConfigFile::Replace(FStringView Section, FName Key, const TArray<FIniEntry>& Entries)
{
	FConfigSection& Values = FindOrAdd(FString(Section));
	if (Values.Remove(Key) > 0)
	{
		// New pairs would fill the holes, and a list would lose its order.
		Values.Compact();
	}
	for (const FIniEntry& Entry : Entries)
	{
		Values.Add(Key, FConfigValue{Entry});
	}
}

static TArray<FString> ValuesOfEntries(const TArray<FIniEntry>& Entries)
{
	TArray<FString> Values;
	for (const FIniEntry& Entry : Entries)
	{
		Values.Add(Entry.Value);
	}
	return Values;
}

TResult<FIniDocument> FConfigFile::MakeDocument() const
{
	FIniDocument Document = Original ? *Original : FIniDocument({}, "<text>");
	TMap<FString, TMap<FName, FConfigHistory>> Sections = GroupLines(Document);
	for (const auto& [Section, Values] : *this)
	{
		for (const auto& Pair : Values)
		{
			Sections.FindOrAdd(Section).FindOrAdd(Pair.Key);
		}
	}

	TArray<FIniEdit> Edits;
	for (const auto& [Section, Keys] : Sections)
	{
		for (const auto& [Key, Lines] : Keys)
		{
			const TArray<FString> Old = ValuesOfEntries(ResolveLines(Lines));
			const TArray<FString> New = ValuesOfEntries(FindEntries(Section, Key));
			if (Old.Num() != New.Num() || !FString::Join(Old, "\n").Equals(FString::Join(New, "\n")))
			{
				FIniEdit& Edit = Edits.Add_GetRef({Section, Key.ToString(), {}, false, {}});
				for (const FString& Value : New)
				{
					Edit.Entries.Emplace(Edit.Key, Value);
				}
			}
		}
	}
	const FStatus Status = Document.Edit(Edits);
	return Status ? TResult<FIniDocument>(MoveTemp(Document)) : Status;
}

bool FConfigFile::Write(const FString& Filename)
{
	if (!UnreadableFile.IsEmpty() && FPaths::IsSamePath(Filename, UnreadableFile))
	{
		return LogConfigFailure(FStatus::Error(Filename + " could not be read, so it is not replaced"));
	}
	const TResult<FIniDocument> Document = MakeDocument();
	const bool bWritten = LogConfigFailure(Document ? Document->Save(Filename) : Document.GetStatus());
	Dirty &= !bWritten;
	return bWritten;
}

void FConfigFile::WriteToString(FString& OutText) const
{
	if (const TResult<FIniDocument> Document = MakeDocument(); LogConfigFailure(Document.GetStatus()))
	{
		OutText = Document->GetText();
	}
}

template <class T>
static bool ParseLastEntry(const TArray<FIniEntry>& Entries, T& OutValue, const TCHAR* Expected)
{
	if (Entries.IsEmpty())
	{
		return false;
	}
	const FIniEntry& Entry = Entries.Last();
	T Value{};
	const bool bParsed = LexTryParseString(Value, FString(Entry.GetValueWithoutComment()));
	UE_CLOG(!bParsed, LogConfig, Warning, "%s: %s: expected %s, found \"%s\"", *Entry.GetPlace(), *Entry.Key, Expected,
		*Entry.Value.Left(80));
	OutValue = bParsed ? Value : OutValue;
	return bParsed;
}

bool FConfigFile::GetBool(FStringView Section, FName Key, bool& OutValue) const
{
	return ParseLastEntry(FindEntries(Section, Key), OutValue, "True or False");
}

bool FConfigFile::GetInt(FStringView Section, FName Key, int32& OutValue) const
{
	return ParseLastEntry(FindEntries(Section, Key), OutValue, "an integer that fits in 32 bits");
}

bool FConfigFile::GetInt64(FStringView Section, FName Key, int64& OutValue) const
{
	return ParseLastEntry(FindEntries(Section, Key), OutValue, "an integer that fits in 64 bits");
}

bool FConfigFile::GetFloat(FStringView Section, FName Key, float& OutValue) const
{
	return ParseLastEntry(FindEntries(Section, Key), OutValue, "a number");
}

bool FConfigFile::GetDouble(FStringView Section, FName Key, double& OutValue) const
{
	return ParseLastEntry(FindEntries(Section, Key), OutValue, "a number");
}

bool FConfigFile::GetString(FStringView Section, FName Key, FString& OutValue) const
{
	const TArray<FIniEntry> Entries = FindEntries(Section, Key);
	OutValue = Entries.IsEmpty() ? OutValue : Entries.Last().Value;
	return !Entries.IsEmpty();
}

bool FConfigFile::GetText(FStringView Section, FName Key, FText& OutValue) const
{
	FString Text;
	return GetString(Section, Key, Text) && FTextStringHelper::ReadFromBuffer(*Text, OutValue, *FString(Section));
}

int32 FConfigFile::GetArray(FStringView Section, FName Key, TArray<FString>& OutValues) const
{
	OutValues = ValuesOfEntries(FindEntries(Section, Key));
	return OutValues.Num();
}

void FConfigFile::SetText(FStringView Section, FName Key, const FText& Value)
{
	FString Text;
	FTextStringHelper::WriteToBuffer(Text, Value);
	SetString(Section, Key, Text);
}

void FConfigFile::SetInt64(FStringView Section, FName Key, int64 Value)
{
	SetString(Section, Key, SpellExactly(Value));
}

void FConfigFile::SetFloat(FStringView Section, FName Key, float Value)
{
	SetString(Section, Key, SpellExactly(Value));
}

void FConfigFile::SetDouble(FStringView Section, FName Key, double Value)
{
	SetString(Section, Key, SpellExactly(Value));
}

void FConfigFile::SetArray(FStringView Section, FName Key, const TArray<FString>& Values)
{
	Replace(Section, Key, {});
	for (const FString& Value : Values)
	{
		AddToSection(Section, Key, Value);
	}
	Dirty = true;
}

bool FConfigFile::AddToSection(FStringView Section, FName Key, FStringView Value)
{
	FindOrAdd(FString(Section)).Add(Key, FConfigValue{FIniEntry(Key.ToString(), Value)});
	Dirty = true;
	return true;
}

bool FConfigFile::RemoveKeyFromSection(FStringView Section, FName Key)
{
	const bool bPresent = !FindEntries(Section, Key).IsEmpty();
	if (bPresent)
	{
		SetArray(Section, Key, {});
	}
	return bPresent;
}

bool FConfigCacheIni::LoadLocalIniFile(FConfigFile& OutFile, const TCHAR* IniName, bool /*bIsBaseIniName*/)
{
	OutFile = FConfigFile();
	TArray<FString> Sections;
	GConfig->GetSectionNames(IniName, Sections);
	for (const FString& Section : Sections)
	{
		OutFile.Add(Section, *GConfig->GetSection(Section, true, IniName));
	}
	return !Sections.IsEmpty();
}
