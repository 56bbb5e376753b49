#include "UObject/Enum.h"

#include "UObject/Object.h"

UEnum::~UEnum()
{
	delete[] EntryMetaData;
}

int64 UEnum::GetMaxEnumValue() const
{
	int64 Max = Entries.IsEmpty() ? 0 : Entries[0].Value;
	for (const FEntry& Entry : Entries)
	{
		Max = FMath::Max(Max, Entry.Value);
	}
	return Max;
}

bool UEnum::IsValidEnumValueOrBitfield(int64 Value) const
{
	if (IsValidEnumValue(Value))
	{
		return true;
	}
	if (!HasAnyEnumFlags(EEnumFlags::Flags) && !HasMetaData(TEXT("Bitflags")))
	{
		return false;
	}
	for (const FEntry& Entry : Entries)
	{
		Value &= Entry.Name.GetPlainNameView().EndsWith(TEXT("_MAX")) ? ~0ll : ~Entry.Value;
	}
	return Value == 0;
}

int32 UEnum::GetIndexByValue(int64 Value) const
{
	if (Value >= 0 && Value < Entries.Num() && Entries[static_cast<int32>(Value)].Value == Value && !bHasAliases)
	{
		return static_cast<int32>(Value);
	}
	return Entries.IndexOfByPredicate([Value](const FEntry& Entry) { return Entry.Value == Value; });
}

int32 UEnum::GetIndexByName(FName Name, EGetByNameFlags Flags) const
{
	const int32 Index = Entries.IndexOfByPredicate(
		[Name](const FEntry& Entry) { return Entry.Name.IsEqual(Name, ENameCase::CaseSensitive); });
	return Index != INDEX_NONE ? Index : GetIndexByNameString(Name.ToString(), Flags);
}

int32 UEnum::GetIndexByNameString(const FString& Name, EGetByNameFlags Flags) const
{
	FStringView Short = Name;
	const FString Scope = GetName() + TEXT("::");
	if (Short.StartsWith(Scope))
	{
		Short.RemovePrefix(Scope.Len());
	}
	const FName Wanted(CppForm == ECppForm::Regular ? FString(Short) : Scope + FString(Short), FNAME_Find);

	// C++ allows enumerators that differ only in case, so the exact spelling goes first.
	int32 Found = INDEX_NONE;
	for (int32 Index = 0; Index < Entries.Num(); ++Index)
	{
		if (Entries[Index].Name != Wanted)
		{
			continue;
		}
		if (Short.Equals(GetNameStringByIndex(Index)))
		{
			return Index;
		}
		if (Found == INDEX_NONE && !EnumHasAnyFlags(Flags, EGetByNameFlags::CaseSensitive))
		{
			Found = Index;
		}
	}
	UE_CLOG(Found == INDEX_NONE && EnumHasAnyFlags(Flags, EGetByNameFlags::ErrorIfNotFound), LogObject, Warning,
		TEXT("%s has no enumerator named %s."), *GetName(), *Name);
	return Found;
}

int64 UEnum::GetValueByName(FName Name, EGetByNameFlags Flags) const
{
	return GetValueByIndex(GetIndexByName(Name, Flags));
}

int64 UEnum::GetValueByNameString(const FString& Name, EGetByNameFlags Flags) const
{
	return GetValueByIndex(GetIndexByNameString(Name, Flags));
}

FString UEnum::GetNameStringByIndex(int32 Index) const
{
	if (!Entries.IsValidIndex(Index))
	{
		return {};
	}
	const FString Full = Entries[Index].Name.ToString();
	int32 Colon = INDEX_NONE;
	Full.FindLastChar(':', Colon);
	return Full.RightChop(Colon + 1);
}

bool UEnum::FindNameStringByValue(FString& OutName, int64 Value) const
{
	const bool bFound = IsValidEnumValue(Value);
	if (bFound)
	{
		OutName = GetNameStringByValue(Value);
	}
	return bFound;
}

FString UEnum::GetValueOrBitfieldAsString(int64 Value) const
{
	FString Whole = GetNameStringByValue(Value);
	if (!IsValidEnumValueOrBitfield(Value) || Value == 0 || (!Whole.IsEmpty() && !Whole.EndsWith(TEXT("_MAX"))))
	{
		return Whole;
	}
	TArray<FString> Names;
	for (int32 Index = 0; Index < Entries.Num(); ++Index)
	{
		const int64 Bits = Entries[Index].Value;
		if (Bits != 0 && (Value & Bits) == Bits)
		{
			Names.Add(GetNameStringByIndex(Index));
			Value &= ~Bits;
		}
	}
	return FString::Join(Names, TEXT(" | "));
}

int64 UEnum::GetValueOrBitfieldFromString(FStringView Text) const
{
	TArray<FString> Names;
	FString(Text).ParseIntoArray(Names, TEXT("|"));
	int64 Value = 0;
	for (const FString& Name : Names)
	{
		const int32 Index = GetIndexByNameString(Name.TrimStartAndEnd());
		if (Index == INDEX_NONE)
		{
			return INDEX_NONE;
		}
		Value |= Entries[Index].Value;
	}
	return Value;
}

FText UEnum::GetDisplayNameTextByIndex(int32 Index) const
{
	if (!Entries.IsValidIndex(Index))
	{
		return {};
	}
	const FString* Given = EntryMetaData[Index].FindMetaData(TEXT("DisplayName"));
	return FText::FromString(Given ? *Given : FName::NameToDisplayString(GetNameStringByIndex(Index), false));
}

FText UEnum::GetDisplayNameTextByValue(int64 Value) const
{
	return GetDisplayNameTextByIndex(GetIndexByValue(Value));
}

FText UEnum::GetToolTipTextByIndex(int32 Index) const
{
	return Entries.IsValidIndex(Index) ? FText::FromString(GetMetaData(TEXT("ToolTip"), Index)) : FText();
}

const FMetaDataHolder* UEnum::FindMetaDataHolder(int32 Index) const
{
	if (Index == INDEX_NONE)
	{
		return this;
	}
	return Entries.IsValidIndex(Index) ? &EntryMetaData[Index] : nullptr;
}

bool UEnum::HasMetaData(FName Key, int32 Index) const
{
	const FMetaDataHolder* Holder = FindMetaDataHolder(Index);
	return Holder && Holder->HasMetaData(Key);
}

const FString& UEnum::GetMetaData(FName Key, int32 Index) const
{
	const FMetaDataHolder* Holder = FindMetaDataHolder(Index);
	return Holder ? Holder->GetMetaData(Key) : Super::GetMetaData(FName());
}

FString UEnum::GenerateEnumPrefix() const
{
	const FString First = GetNameStringByIndex(0);
	FStringView Prefix = First;
	for (int32 Index = 1; Index < Entries.Num(); ++Index)
	{
		const FString Other = GetNameStringByIndex(Index);
		while (!FStringView(Other).StartsWith(Prefix, ESearchCase::CaseSensitive))
		{
			Prefix.RemoveSuffix(1);
		}
	}
	int32 Underscore = INDEX_NONE;
	return Prefix.FindLastChar('_', Underscore) && Underscore > 0 ? FString(Prefix.Left(Underscore)) : GetName();
}

FString UEnum::GenerateFullEnumName(const TCHAR* ShortName) const
{
	const bool bScoped = CppForm != ECppForm::Regular && !FStringView(ShortName).Contains(TEXT("::"));
	return bScoped ? GetName() + TEXT("::") + ShortName : FString(ShortName);
}
