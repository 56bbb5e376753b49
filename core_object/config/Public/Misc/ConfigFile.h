#pragma once

#include "Containers/Map.h"
#include "Misc/IniDocument.h"
#include "UObject/NameTypes.h"

class FText;

/** One value in an FConfigSection. */
struct FConfigValue
{
	[[nodiscard]] const FString& GetValue() const { return Entry.Value; }
	[[nodiscard]] const FString& GetSavedValue() const { return Entry.Value; }

	FIniEntry Entry;
};

/** The values of a section once its layers are combined. A list has one pair for each element, in order. */
using FConfigSection = TMultiMap<FName, FConfigValue>;

/**
 * INI sections by name, apart from GConfig and its layers. A file or line that cannot be read is logged with its place.
 * A Get function returns false, leaving the value alone, if the key is missing or its last value is bad.
 */
class CORE_API FConfigFile : public TMap<FString, FConfigSection>
{
public:
	/** Both replace the contents. The second takes the text, and a name for messages. */
	void Read(const FString& Filename);
	void ProcessInputFileContents(FStringView Contents, FStringView FileHint = "<text>");

	/** Both apply further lines, as a higher layer would. False if the file cannot be read. */
	bool Combine(const FString& Filename);
	void CombineFromBuffer(FStringView Contents, FStringView FileHint = "<text>");

	/** Keeps the comments and layout of what was read. It refuses to replace a file that Read could not read. */
	bool Write(const FString& Filename);
	void WriteToString(FString& OutText) const;

	const FConfigSection* FindSection(const FString& Section) const { return Find(Section); }
	const FConfigSection* FindOrAddConfigSection(const FString& Section) { return &FindOrAdd(Section); }

	bool GetString(FStringView Section, FName Key, FString& OutValue) const;
	bool GetText(FStringView Section, FName Key, FText& OutValue) const;
	bool GetBool(FStringView Section, FName Key, bool& OutValue) const;
	bool GetInt(FStringView Section, FName Key, int32& OutValue) const;
	bool GetInt64(FStringView Section, FName Key, int64& OutValue) const;
	bool GetFloat(FStringView Section, FName Key, float& OutValue) const;
	bool GetDouble(FStringView Section, FName Key, double& OutValue) const;
	int32 GetArray(FStringView Section, FName Key, TArray<FString>& OutValues) const;

	void SetString(FStringView Section, FName Key, FStringView Value) { SetArray(Section, Key, {FString(Value)}); }
	void SetText(FStringView Section, FName Key, const FText& Value);
	void SetBool(FStringView Section, FName Key, bool bValue) { SetString(Section, Key, bValue ? "True" : "False"); }
	void SetInt64(FStringView Section, FName Key, int64 Value);
	void SetFloat(FStringView Section, FName Key, float Value);
	void SetDouble(FStringView Section, FName Key, double Value);
	void SetArray(FStringView Section, FName Key, const TArray<FString>& Values);
	bool AddToSection(FStringView Section, FName Key, FStringView Value);
	bool RemoveKeyFromSection(FStringView Section, FName Key);

	/** Whether a Set function has run since it was read or written. */
	bool Dirty = false;

private:
	TArray<FIniEntry> FindEntries(FStringView Section, FName Key) const;
	void Replace(FStringView Section, FName Key, const TArray<FIniEntry>& Entries);
	void Apply(const FIniDocument& Document);
	TResult<FIniDocument> MakeDocument() const;

	TSharedPtr<const FIniDocument> Original;
	FString UnreadableFile;
};
