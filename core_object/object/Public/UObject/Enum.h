#pragma once

#include "UObject/Struct.h"

/** Options for finding an enumerator by name. */
enum class EGetByNameFlags : uint8
{
	None = 0,
	ErrorIfNotFound = 1, // Logs a warning.
	CaseSensitive = 2,
	CheckAuthoredName = 4, // Changes nothing: a C++ enumerator has only one name.
};
ENUM_CLASS_FLAGS(EGetByNameFlags)

/**
 * Describes a UENUM; get it with StaticEnum<E>(). An index is a place in the declaration, a value is the C++ value.
 * Names are "EColor::Red" for scoped and namespaced enums, and look-ups take either that or "Red".
 * As in Unreal, a last entry named <prefix>_MAX is added unless the enum has one, and NumEnums counts it.
 */
class COREUOBJECT_API UEnum : public UField
{
	ZC_CLASS_BODY(UEnum, UField, )

public:
	enum class ECppForm : uint8
	{
		Regular,
		Namespaced,
		EnumClass,
	};

	ECppForm GetCppForm() const { return CppForm; }
	bool HasAnyEnumFlags(EEnumFlags Flags) const { return EnumHasAnyFlags(EnumFlags, Flags); }

	int32 NumEnums() const { return Entries.Num(); }
	int64 GetMaxEnumValue() const;
	bool IsValidEnumValue(int64 Value) const { return GetIndexByValue(Value) != INDEX_NONE; }
	bool IsValidEnumName(FName Name) const { return GetIndexByName(Name) != INDEX_NONE; }

	/** Also accepts any union of enumerators, if the enum is a set of flags. */
	bool IsValidEnumValueOrBitfield(int64 Value) const;

	// Each of these returns INDEX_NONE, None or an empty string when there is no such entry.
	int32 GetIndexByValue(int64 Value) const;
	int32 GetIndexByName(FName Name, EGetByNameFlags Flags = EGetByNameFlags::None) const;
	int32 GetIndexByNameString(const FString& Name, EGetByNameFlags Flags = EGetByNameFlags::None) const;
	int64 GetValueByIndex(int32 Index) const { return Entries.IsValidIndex(Index) ? Entries[Index].Value : INDEX_NONE; }
	int64 GetValueByName(FName Name, EGetByNameFlags Flags = EGetByNameFlags::None) const;
	int64 GetValueByNameString(const FString& Name, EGetByNameFlags Flags = EGetByNameFlags::None) const;
	FName GetNameByIndex(int32 Index) const { return Entries.IsValidIndex(Index) ? Entries[Index].Name : FName(); }
	FName GetNameByValue(int64 Value) const { return GetNameByIndex(GetIndexByValue(Value)); }

	/** Without the enum's scope. */
	FString GetNameStringByIndex(int32 Index) const;
	FString GetNameStringByValue(int64 Value) const { return GetNameStringByIndex(GetIndexByValue(Value)); }
	FString GetAuthoredNameStringByIndex(int32 Index) const { return GetNameStringByIndex(Index); }
	FString GetAuthoredNameStringByValue(int64 Value) const { return GetNameStringByValue(Value); }

	/** These two leave OutName alone if there is no such entry. */
	bool FindNameStringByValue(FString& OutName, int64 Value) const;
	bool FindAuthoredNameStringByValue(FString& OutName, int64 Value) const
	{
		return FindNameStringByValue(OutName, Value);
	}

	/**
	 * An enumerator's name, or for a set of flags "Fire | Ice". The second reads that, and gives INDEX_NONE for a bad
	 * name.
	 */
	FString GetValueOrBitfieldAsString(int64 Value) const;
	int64 GetValueOrBitfieldFromString(FStringView Text) const;
	FText GetDisplayNameTextByIndex(int32 Index) const;
	FText GetDisplayNameTextByValue(int64 Value) const;
	FText GetToolTipTextByIndex(int32 Index) const;

	/** An enumerator's UMETA, or the enum's own metadata for INDEX_NONE. */
	bool HasMetaData(FName Key, int32 Index = INDEX_NONE) const;
	const FString& GetMetaData(FName Key, int32 Index = INDEX_NONE) const;

	/** The part that all enumerators start with, up to an underscore, or else the enum's name. */
	FString GenerateEnumPrefix() const;
	FString GenerateFullEnumName(const TCHAR* ShortName) const;
	static bool IsFullEnumName(const TCHAR* Name) { return FStringView(Name).Contains(TEXT("::")); }

	// From a C++ enumerator or a TEnumAsByte: UEnum::GetValueAsString(EColor::Red) is "EColor::Red".
	template <class T>
	static FName GetValueAsName(T Value);
	template <class T>
	static FString GetValueAsString(T Value)
	{
		return GetValueAsName(Value).ToString();
	}
	template <class T>
	static void GetValueAsString(T Value, FString& OutString)
	{
		OutString = GetValueAsString(Value);
	}
	/** The older form. The type says which enum it is, so the path is not used. */
	template <class T>
	static FString GetValueAsString(const TCHAR* /*EnumPath*/, T Value)
	{
		return GetValueAsString(Value);
	}

	template <class T>
	static auto GetDisplayValueAsText(T Value);

	template <class T>
	static void GetDisplayValueAsText(T Value, FText& OutText)
	{
		OutText = GetDisplayValueAsText(Value);
	}

	/** The qualified C++ name. */
	FString CppType;

	~UEnum() override;

private:
	friend struct ZConstruct::Detail::FTypeBuilder;

	struct FEntry
	{
		FName Name;
		int64 Value;
	};
	struct FEntryMetaData : FMetaDataHolder
	{
	};

	const FMetaDataHolder* FindMetaDataHolder(int32 Index) const;

	TArray<FEntry> Entries;
	FEntryMetaData* EntryMetaData = nullptr; // One for each entry.
	ECppForm CppForm = ECppForm::Regular;
	EEnumFlags EnumFlags = EEnumFlags::None;
	bool bHasAliases = false; // Whether a value may be in more than one entry.
};

namespace ZConstruct::Detail
{
/** Where the UEnum of the type named in StaticEnum's signature is kept. Ends the program if it is no UENUM. */
COREUOBJECT_API UEnum* const* FindEnumSlot(const char* Signature);
}

/** Describes the UENUM T. */
template <class T>
UEnum* StaticEnum()
{
	static_assert(__is_enum(T), "StaticEnum takes an enum; for a namespaced one, name EFoo::Type");
	static UEnum* const* Slot = ZConstruct::Detail::FindEnumSlot(__PRETTY_FUNCTION__);
	return LIKELY(*Slot) ? *Slot : *ZConstruct::Detail::FindEnumSlot(__PRETTY_FUNCTION__);
}

template <class T>
FName UEnum::GetValueAsName(T Value)
{
	if constexpr (__is_enum(T))
	{
		return StaticEnum<T>()->GetNameByValue(static_cast<int64>(Value));
	}
	else
	{
		return GetValueAsName(Value.GetValue());
	}
}

template <class T>
auto UEnum::GetDisplayValueAsText(T Value)
{
	if constexpr (__is_enum(T))
	{
		return StaticEnum<T>()->GetDisplayNameTextByValue(static_cast<int64>(Value));
	}
	else
	{
		return GetDisplayValueAsText(Value.GetValue());
	}
}
