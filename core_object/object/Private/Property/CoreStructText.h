#pragma once

#include "UObject/Object.h"

namespace ZConstruct::Detail
{
/** The one-word text form of a core struct, such as the digits of an FGuid. */
struct FCoreStructText
{
	/** Null for a struct that has none. */
	static const FCoreStructText* Find(const UScriptStruct& Struct);

	const TCHAR* StructName;
	const TCHAR* Example;

	/** Returns false if the word would not read back as the same value. */
	bool (*Write)(const void* Value, FString& OutWord);
	bool (*Read)(const FString& Word, void* Value);
};
}
