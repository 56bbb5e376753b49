#include "Internationalization/PolyglotTextData.h"

#include "Internationalization/TextLocalizationManager.h"

FPolyglotTextData::FPolyglotTextData(ELocalizedTextSourceCategory InCategory, FString InNamespace, FString InKey,
	FString InNativeString, FString InNativeCulture)
	: Category(InCategory)
	, Namespace(MoveTemp(InNamespace))
	, Key(MoveTemp(InKey))
	, NativeString(MoveTemp(InNativeString))
	, NativeCulture(MoveTemp(InNativeCulture))
{
}

bool FPolyglotTextData::IsValid(FText* OutFailureReason) const
{
	const TCHAR* Fault = Key.IsEmpty() ? "The text has no key"
		: NativeString.IsEmpty()       ? "The text has no native string"
									   : nullptr;
	if (Fault && OutFailureReason)
	{
		*OutFailureReason = INVTEXT(Fault);
	}
	return !Fault;
}

void FPolyglotTextData::SetIdentity(const FString& InNamespace, const FString& InKey)
{
	Namespace = InNamespace;
	Key = InKey;
}

void FPolyglotTextData::GetIdentity(FString& OutNamespace, FString& OutKey) const
{
	OutNamespace = Namespace;
	OutKey = Key;
}

bool FPolyglotTextData::GetLocalizedString(const FString& Culture, FString& OutString) const
{
	const FString* Found = Localized.Find(Culture);
	OutString = Found ? *Found : OutString;
	return Found != nullptr;
}

TArray<FString> FPolyglotTextData::GetLocalizedCultures() const
{
	TArray<FString> Cultures;
	Localized.GenerateKeyArray(Cultures);
	return Cultures;
}

FText FPolyglotTextData::GetText() const
{
	FTextLocalizationManager::Get().RegisterPolyglotTextData(*this);
	return NSLOCTEXT(Namespace, Key, NativeString);
}
