#pragma once

#include "Internationalization/Text.h"

/** Metadata only: an FPolyglotTextData is registered alike in every category. */
enum class ELocalizedTextSourceCategory : uint8
{
	Game,
	Engine,
	Editor
};

/** One text with its translations, made at run time. The category and the native culture only describe it. */
class CORE_API FPolyglotTextData
{
public:
	FPolyglotTextData() = default;
	FPolyglotTextData(ELocalizedTextSourceCategory InCategory, FString InNamespace, FString InKey,
		FString InNativeString, FString InNativeCulture = FString());

	/** It needs a key and a native string. */
	bool IsValid(FText* OutFailureReason = nullptr) const;

	void SetCategory(ELocalizedTextSourceCategory InCategory) { Category = InCategory; }
	[[nodiscard]] ELocalizedTextSourceCategory GetCategory() const { return Category; }
	void SetNativeCulture(const FString& Culture) { NativeCulture = Culture; }
	[[nodiscard]] const FString& GetNativeCulture() const { return NativeCulture; }
	void SetNativeString(const FString& String) { NativeString = String; }
	[[nodiscard]] const FString& GetNativeString() const { return NativeString; }
	void SetIdentity(const FString& InNamespace, const FString& InKey);
	void GetIdentity(FString& OutNamespace, FString& OutKey) const;
	[[nodiscard]] const FString& GetNamespace() const { return Namespace; }
	[[nodiscard]] const FString& GetKey() const { return Key; }

	void AddLocalizedString(const FString& Culture, const FString& String) { Localized.Add(Culture, String); }
	void RemoveLocalizedString(const FString& Culture) { Localized.Remove(Culture); }
	bool GetLocalizedString(const FString& Culture, FString& OutString) const;
	void ClearLocalizedStrings() { Localized.Reset(); }
	[[nodiscard]] TArray<FString> GetLocalizedCultures() const;

	/** Registers the translations, and returns the text that follows them. */
	[[nodiscard]] FText GetText() const;

private:
	ELocalizedTextSourceCategory Category = ELocalizedTextSourceCategory::Game;
	FString Namespace;
	FString Key;
	FString NativeString;
	FString NativeCulture;
	TMap<FString, FString> Localized;
};
