#pragma once

#include "Containers/Map.h"
#include "Logging/LogMacros.h"
#include "Math/MathFwd.h"
#include "Misc/ConfigFile.h"
#include "UObject/NameTypes.h"

class FText;

CORE_API DECLARE_LOG_CATEGORY_EXTERN(LogConfig, Log, All);

/**
 * The program's configuration, reached through GConfig from any thread:
 *   GConfig->GetInt("Audio", "Voices", Voices, GGameIni);
 *
 * Filename is the name of a stack of layers, such as GGameIni or "Game", or else the path of one file, which has a
 * slash or ends in ".ini". Files are read on first use. A Get function returns false, leaving the value alone, if no
 * line gives a good value; a bad one is reported. A Set function takes effect at once, and reaches the disk on Flush or
 * when the object system stops.
 */
class CORE_API FConfigCacheIni
{
public:
	bool GetString(FStringView Section, FStringView Key, FString& OutValue, FStringView Filename);
	bool GetText(FStringView Section, FStringView Key, FText& OutValue, FStringView Filename);
	bool GetBool(FStringView Section, FStringView Key, bool& bOutValue, FStringView Filename);
	bool GetInt(FStringView Section, FStringView Key, int32& OutValue, FStringView Filename);
	bool GetInt64(FStringView Section, FStringView Key, int64& OutValue, FStringView Filename);
	bool GetFloat(FStringView Section, FStringView Key, float& OutValue, FStringView Filename);
	bool GetDouble(FStringView Section, FStringView Key, double& OutValue, FStringView Filename);
	bool GetColor(FStringView Section, FStringView Key, FColor& OutValue, FStringView Filename);
	bool GetVector2D(FStringView Section, FStringView Key, FVector2D& OutValue, FStringView Filename);
	bool GetVector(FStringView Section, FStringView Key, FVector& OutValue, FStringView Filename);
	bool GetVector4(FStringView Section, FStringView Key, FVector4& OutValue, FStringView Filename);
	bool GetRotator(FStringView Section, FStringView Key, FRotator& OutValue, FStringView Filename);

	/** These replace the array and return its length. The second splits one value at its spaces. */
	int32 GetArray(FStringView Section, FStringView Key, TArray<FString>& OutValues, FStringView Filename);
	int32 GetSingleLineArray(FStringView Section, FStringView Key, TArray<FString>& OutValues, FStringView Filename);

	FString GetStr(FStringView Section, FStringView Key, FStringView Filename);
	FString GetStringOrDefault(FStringView Section, FStringView Key, FString Default, FStringView Filename);
	bool GetBoolOrDefault(FStringView Section, FStringView Key, bool bDefault, FStringView Filename);
	int32 GetIntOrDefault(FStringView Section, FStringView Key, int32 Default, FStringView Filename);
	float GetFloatOrDefault(FStringView Section, FStringView Key, float Default, FStringView Filename);

	void SetString(FStringView Section, FStringView Key, FStringView Value, FStringView Filename);
	void SetText(FStringView Section, FStringView Key, const FText& Value, FStringView Filename);
	void SetBool(FStringView Section, FStringView Key, bool bValue, FStringView Filename);
	void SetInt(FStringView Section, FStringView Key, int32 Value, FStringView Filename);
	void SetInt64(FStringView Section, FStringView Key, int64 Value, FStringView Filename);
	void SetFloat(FStringView Section, FStringView Key, float Value, FStringView Filename);
	void SetDouble(FStringView Section, FStringView Key, double Value, FStringView Filename);
	void SetColor(FStringView Section, FStringView Key, FColor Value, FStringView Filename);
	void SetVector2D(FStringView Section, FStringView Key, const FVector2D& Value, FStringView Filename);
	void SetVector(FStringView Section, FStringView Key, const FVector& Value, FStringView Filename);
	void SetVector4(FStringView Section, FStringView Key, const FVector4& Value, FStringView Filename);
	void SetRotator(FStringView Section, FStringView Key, const FRotator& Value, FStringView Filename);
	void SetArray(FStringView Section, FStringView Key, const TArray<FString>& Values, FStringView Filename);
	void SetSingleLineArray(FStringView Section, FStringView Key, const TArray<FString>& Values, FStringView Filename);

	/** These return whether anything changed. */
	bool AddToSection(FStringView Section, FName Key, FStringView Value, FStringView Filename);
	bool AddUniqueToSection(FStringView Section, FName Key, FStringView Value, FStringView Filename);
	bool RemoveFromSection(FStringView Section, FName Key, FStringView Value, FStringView Filename);
	bool RemoveKey(FStringView Section, FStringView Key, FStringView Filename);
	bool EmptySection(FStringView Section, FStringView Filename);

	/** A section exists while it has a value. */
	bool DoesSectionExist(FStringView Section, FStringView Filename);
	bool GetSectionNames(FStringView Filename, TArray<FString>& OutNames);

	/** The names of the sections `[<object> <ClassName>]`. */
	bool GetPerObjectConfigSections(
		FStringView Filename, FStringView ClassName, TArray<FString>& OutNames, int32 MaxResults = INT32_MAX);

	/** Gives "Key=Value" for each value. */
	bool GetSection(FStringView Section, TArray<FString>& OutLines, FStringView Filename);

	/**
	 * A copy, valid until the same section is asked for again or its file is unloaded. Null if absent, unless bForce.
	 */
	const FConfigSection* GetSection(FStringView Section, bool bForce, FStringView Filename);

	/** The lines that give a key its values, each with its file and line. A single value comes from the last. */
	TArray<FIniEntry> FindEntries(FStringView Section, FStringView Key, FStringView Filename);

	/** The files of a stack from lowest to highest, whether or not they exist. */
	TArray<FString> GetLayerFiles(FStringView Filename);

	/** Fills OutFile with a copy of what the stack, such as "Game", holds now. False if that is nothing. */
	static bool LoadLocalIniFile(FConfigFile& OutFile, const TCHAR* IniName, bool bIsBaseIniName = true);

	/** What has been logged about bad lines and values since the files were last read. */
	TArray<FString> GetProblems();

	/**
	 * Add layers below the project's, each above the one before: a plugin's Config directory, or a library's built-in
	 * defaults for the stack Name. Class default objects that exist already keep their values until ReloadConfig.
	 */
	void AddLayerDirectory(FStringView Directory);
	void AddLayerText(FStringView Name, FStringView Text, FStringView SourceName);

	// For these, an empty Filename means all that are loaded.

	/** Writes what the Set functions changed. After a failure the file is as it was, and the changes stay in memory. */
	FStatus TryFlush(FStringView Filename = {});

	/** As TryFlush, with a failure in the log. */
	void Flush(bool bRemoveFromCache, FStringView Filename = {});

	/** Reads the files and the command line again. Changes not yet flushed stay. */
	void LoadFile(FStringView Filename = {});

	/** Forgets the files, and changes not yet flushed. */
	void UnloadFile(FStringView Filename = {});
};

extern CORE_API FConfigCacheIni* const GConfig;

/** The usual stacks. Each is its name: "Engine", "Game", "Input", "GameUserSettings". */
extern CORE_API const FString GEngineIni;
extern CORE_API const FString GGameIni;
extern CORE_API const FString GInputIni;
extern CORE_API const FString GGameUserSettingsIni;
extern CORE_API const FString GGameplayTagsIni;
extern CORE_API const FString GScalabilityIni;
extern CORE_API const FString GEditorIni;
extern CORE_API const FString GEditorPerProjectIni;
