#pragma once

#include "Property/PropertyAccess.h"

namespace ZConstruct::Detail
{
/**
 * Reads one value from the text form. Each Read function returns false once it has recorded what is wrong, and may
 * have changed part of the value by then, so the caller gives it a value that can be thrown away.
 */
class FTextReader
{
public:
	/** Deep enough for any real value, and shallow enough for a small stack. */
	static constexpr int32 MaxNesting = 200;

	FTextReader(const TCHAR* InBuffer, UObject* InOwner, int32 InPortFlags);

	/** Reads the value, then demands the end of the text unless it is delimited. */
	bool ReadWhole(const FProperty& Property, void* Value, bool bAllowNativeOverride);

	const TCHAR* GetPosition() const { return Rest.GetData(); }

	/** "Stats.Rolls[1] (column 12): expected ...", for a value called Name. */
	FString DescribeError(FStringView Name) const;

private:
	// TextReader.cpp: words, lists and errors.
	bool IsDelimited() const { return OpenLists > 0 || (PortFlags & PPF_Delimited); }
	bool Peek(TCHAR Char);
	bool Take(TCHAR Char);
	bool Expect(TCHAR Char);
	bool AtEndOfValue();
	FStringView TakeIdentifier();
	bool ReadWord(FString& OutWord);
	bool ReadList(TFunctionRef<bool(int32 Index)> ReadItem);
	bool Fail(FString Cause);
	bool FailExpecting(FStringView Expected);
	bool FailOnWord(FStringView Expected, FStringView Word);
	bool FailOnName(FString Cause, FStringView Name, const TArray<FString>& Candidates);
	bool FailWithin(const FString& PathPart);

	// TextReaderComposites.cpp
	bool Read(const FProperty& Property, void* Value);
	bool ReadStruct(const UScriptStruct& Struct, void* Value, bool bAllowNativeOverride);
	bool ReadMember(const UScriptStruct& Struct, void* Value);
	bool ReadIndexedMember(const FProperty& Member, void* Struct, TCHAR Closer);
	bool ReadArray(const FArrayProperty& Array, void* Value);
	bool ReadKeyed(const FContainerProperty& Keyed, void* Value);
	bool ReadPair(const FContainerProperty& Map, FScriptKeyedHelper& Entries, int32 Index);
	bool ReadOptional(const FOptionalProperty& Optional, void* Value);

	// TextReaderLeaves.cpp
	bool ReadLeaf(const FProperty& Property, void* Value);
	bool ReadBool(const FBoolProperty& Property, void* Value);
	bool ReadNumber(const FNumericProperty& Property, void* Value);
	bool ReadEnum(const UEnum& Enum, const FNumericProperty& Number, void* Value);
	bool ReadEnumerator(const UEnum& Enum, FStringView Word, int64& OutBits);
	bool ReadString(const FProperty& Property, void* Value);
	bool ReadText(FText& OutText);
	bool ReadObject(const FProperty& Property, void* Value);
	bool ReadSoftObject(const FSoftObjectProperty& Property, void* Value);
	bool ReadBinding(const FProperty& Property, const UFunction* Signature, FScriptDelegate& OutBinding);
	bool ReadBindings(const FMulticastDelegateProperty& Property, FMulticastScriptDelegate& OutDelegate);
	bool ResolveObject(const FProperty& Property, FStringView Path, UObject*& OutObject);
	bool FailOnObject(const FProperty& Property, const UObject& Object);

	const TCHAR* Buffer;
	FStringView Rest; // Always runs to the terminator of Buffer.
	const TCHAR* Place; // The start of what was last looked at, which is where an error is reported.
	UObject* Owner;
	int32 PortFlags;
	int32 OpenLists = 0;
	FString Error;
	FString ErrorPath;
};
}
