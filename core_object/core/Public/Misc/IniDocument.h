#pragma once

#include "Containers/Set.h"
#include "Misc/TextEncoding.h"
#include "Templates/SharedPointer.h"

/** What a line does to the values that its key has so far. Each is the character written before the key. */
enum class EIniOperator : TCHAR
{
	Set = '\0',
	AddUnique = '+',
	Add = '.',
	Remove = '-',
	Clear = '!',
};

/** One `Key=Value` of an INI file, and where it stands. */
struct CORE_API FIniEntry
{
	FIniEntry() = default;
	FIniEntry(FStringView InKey, FStringView InValue, EIniOperator InOperator = EIniOperator::Set);

	/** Reads a line such as `+Key="Value"`. */
	static TResult<FIniEntry> Parse(FStringView Text);

	/** The line that Parse reads back as this entry. */
	[[nodiscard]] FString ToString() const;

	/** For a value that is not free text, and so cannot have meant a trailing `; remark` as part of itself. */
	[[nodiscard]] FStringView GetValueWithoutComment() const;

	/** For the key "Slots[2]" these are "Slots" and 2. With no brackets they are the key and INDEX_NONE. */
	[[nodiscard]] FStringView GetName() const;
	[[nodiscard]] int32 GetIndex() const;

	/** The file's path, or a phrase such as "command line". */
	[[nodiscard]] FString GetSource() const { return Source ? *Source : FString(); }

	/** "<source>:<line>", or the source alone if it has no lines. */
	[[nodiscard]] FString GetPlace() const;

	FString Key;
	FString Value; // Without its quotes and escapes.
	FString Comment; // One that follows an unquoted value is also the end of Value.
	TSharedPtr<const FString> Source;
	int32 Line = 0;
	int32 NumLines = 1;
	EIniOperator Operator = EIniOperator::Set;
	bool bQuoted = false;
};

/** The entries under one `[Name]`. A name may head several. */
struct FIniSection
{
	FString Name;
	int32 Line = 0;
	TArray<FIniEntry> Entries;
};

/** New lines for one key. With no entries, the key is removed. */
struct FIniEdit
{
	FString Section;
	FString Key;
	TArray<FIniEntry> Entries;

	/** Also replaces Key[0], Key[1] and so on. */
	bool bWithElements = false;

	/** Old lines with these values become comments instead of going. */
	TSet<FString> ValuesToKeep;
};

/**
 * The syntax of one INI file, which can be edited without disturbing its other lines, its line ends or its encoding.
 * A bad line is listed in GetProblems and otherwise passed over. GConfig gives the layers and their meaning.
 */
class CORE_API FIniDocument
{
public:
	static constexpr int64 MaxFileBytes = 16 << 20;
	static constexpr int32 MaxLines = 1'000'000;
	static constexpr int32 MaxProblems = 100;

	FIniDocument(FString InText, FStringView SourceName, FTextEncoding InEncoding = {});

	/** Fails if the file cannot be read as text, or is past the limits. */
	static TResult<FIniDocument> Load(FStringView Path);

	/** Replaces the file atomically. Refuses text that Load would not take. */
	FStatus Save(FStringView Path) const;

	/**
	 * Changes nothing if a name or a value is one that a file cannot hold. Of several edits to a key, give only one.
	 */
	FStatus Edit(TConstArrayView<FIniEdit> Edits);

	[[nodiscard]] const TArray<FIniSection>& GetSections() const { return Sections; }
	[[nodiscard]] const FString& GetText() const { return Text; }

	/** Each is "<source>:<line>: <cause>". */
	[[nodiscard]] const TArray<FString>& GetProblems() const { return Problems; }

private:
	void Parse();
	void AddProblem(int32 Line, FStringView Cause);

	FString Text;
	TSharedPtr<const FString> Source;
	FTextEncoding Encoding;
	TArray<FIniSection> Sections;
	TArray<FString> Problems;
};
