#pragma once

#include "UObject/Object.h"

#include "NovelText.generated.h"

/**
 * Words that the reader sees. Declare `UPROPERTY(EditAnywhere) FNovelText Line;`, and the editor gives it a key and a
 * row in the translation table. A file holds only the key, and the novel's dictionaries hold the words.
 */
USTRUCT()
struct NOVEL_API FNovelText
{
	GENERATED_BODY()

	/** On its own the text form is just the words, which is what a form shows. Setting them keeps the key. */
	bool ExportTextItem(
		FString& Out, const FNovelText& Default, UObject* Parent, int32 PortFlags, UObject* Scope) const;
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);

	UPROPERTY()
	FString Key;

	/** In the source language. */
	UPROPERTY(Transient)
	FString Source;
};

template <>
struct TStructOpsTypeTraits<FNovelText> : TStructOpsTypeTraitsBase2<FNovelText>
{
	enum : uint8
	{
		WithExportTextItem = true,
		WithImportTextItem = true,
	};
};

/** The dictionary of one language. */
USTRUCT()
struct NOVEL_API FNovelLanguage
{
	GENERATED_BODY()

	/** A short code, such as en or pt-BR. */
	UPROPERTY(EditAnywhere)
	FString Code;

	/** What the reader's menu calls it. */
	UPROPERTY(EditAnywhere)
	FString Name;

	UPROPERTY()
	TMap<FString, FString> Texts;
};
