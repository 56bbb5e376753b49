#include "Property/CoreStructText.h"
#include "Property/TextReader.h"

namespace ZConstruct::Detail
{
static FString IndexInPath(int32 Index)
{
	return FString::Printf(TEXT("[%d]"), Index);
}

bool FTextReader::Read(const FProperty& Property, void* Value)
{
	switch (Property.GetKind())
	{
	case EPropertyKind::Struct: return ReadStruct(*PropertyAs<FStructProperty>(Property).Struct, Value, true);
	case EPropertyKind::Array: return ReadArray(PropertyAs<FArrayProperty>(Property), Value);
	case EPropertyKind::Set:
	case EPropertyKind::Map: return ReadKeyed(PropertyAs<FContainerProperty>(Property), Value);
	case EPropertyKind::Optional: return ReadOptional(PropertyAs<FOptionalProperty>(Property), Value);
	default: return ReadLeaf(Property, Value);
	}
}

bool FTextReader::ReadStruct(const UScriptStruct& Struct, void* Value, bool bAllowNativeOverride)
{
	const bool bHasMemberList = Peek('(');
	if (const FCppStructOps* Ops = Struct.GetCppStructOps(); bAllowNativeOverride && Ops && Ops->ImportTextItem)
	{
		FStringOutputDevice Complaints;
		const TCHAR* End = Rest.GetData();
		const bool bRead =
			Ops->ImportTextItem(End, Value, PortFlags | (IsDelimited() ? PPF_Delimited : PPF_None), Owner, &Complaints);
		if (bRead && End >= Rest.begin() && End <= Rest.end())
		{
			Rest.RemovePrefix(int32(End - Rest.begin()));
			return true;
		}
		if (!bHasMemberList)
		{
			return Complaints.IsEmpty() ? FailExpecting(TEXT("a value of ") + Struct.GetStructCPPName())
										: Fail(Complaints);
		}
	}
	if (const FCoreStructText* Form = bHasMemberList || !bAllowNativeOverride ? nullptr : FCoreStructText::Find(Struct))
	{
		FString Word;
		return ReadWord(Word) && (Form->Read(Word, Value) || FailOnWord(Form->Example, Word));
	}
	if (!bHasMemberList)
	{
		return FailExpecting(
			FString::Printf(TEXT("the members of %s as (Name=Value,...)"), *Struct.GetStructCPPName()));
	}
	return ReadList([&](int32) { return ReadMember(Struct, Value); });
}

bool FTextReader::ReadMember(const UScriptStruct& Struct, void* Value)
{
	const FStringView Name = TakeIdentifier();
	const FProperty* Member = Struct.FindPropertyByName(FName(Name, FNAME_Find));
	if (!Member)
	{
		if (Name.IsEmpty() || FChar::IsDigit(Name[0]))
		{
			return FailOnWord(TEXT("the name of a member of ") + Struct.GetStructCPPName(), Name);
		}
		TArray<FString> Names;
		for (const FProperty* Candidate : TFieldRange<FProperty>(&Struct))
		{
			Names.Add(Candidate->GetName());
		}
		return FailOnName(Struct.GetStructCPPName() + TEXT(" has no member"), Name, Names);
	}
	const TCHAR Closer = Take('[') ? ']' : Take('(') ? ')' : '\0';
	const bool bRead = Closer ? ReadIndexedMember(*Member, Value, Closer)
							  : Expect('=') && Read(*Member, Member->ContainerPtrToValuePtr<void>(Value));
	return bRead || FailWithin(TEXT(".") + Member->GetName());
}

// Name[2]=Value sets an element of a static or dynamic array. The index just past the end of a dynamic one adds to it.
bool FTextReader::ReadIndexedMember(const FProperty& Member, void* Struct, TCHAR Closer)
{
	const FArrayProperty* Array = Member.ArrayDim == 1 ? CastField<FArrayProperty>(&Member) : nullptr;
	const int32 Limit =
		Array ? FScriptArrayHelper_InContainer(Array, Struct).Num() + !Array->IsFixedSize() : Member.ArrayDim;
	const FStringView Digits = TakeIdentifier();
	int32 Index = 0;
	if (!LexTryParseString(Index, Digits) || Index >= Limit)
	{
		return FailOnWord(FString::Printf(TEXT("an index from 0 to %d"), Limit - 1), Digits);
	}
	if (!Expect(Closer) || !Expect('='))
	{
		return false;
	}
	if (!Array)
	{
		return Read(Member, Member.ContainerPtrToValuePtr<void>(Struct, Index)) || FailWithin(IndexInPath(Index));
	}
	FScriptArrayHelper_InContainer Elements(Array, Struct);
	Elements.ExpandForIndex(Index);
	return Read(*Array->Inner, Elements.GetElementPtr(Index)) || FailWithin(IndexInPath(Index));
}

bool FTextReader::ReadArray(const FArrayProperty& Array, void* Value)
{
	FScriptArrayHelper Elements(&Array, Value);
	Elements.EmptyValues();
	int32 Count = 0;
	const auto ReadElement = [&](int32 Index)
	{
		if (Array.IsFixedSize() && Index == Elements.Num())
		{
			return Fail(FString::Printf(TEXT("expected %d elements, found more"), Index));
		}
		Elements.ExpandForIndex(Count++);
		return Read(*Array.Inner, Elements.GetElementPtr(Index)) || FailWithin(IndexInPath(Index));
	};
	return (AtEndOfValue() || ReadList(ReadElement))
		&& (Count == Elements.Num()
			|| Fail(FString::Printf(TEXT("expected %d elements, found %d"), Elements.Num(), Count)));
}

bool FTextReader::ReadKeyed(const FContainerProperty& Keyed, void* Value)
{
	FScriptKeyedHelper Entries(&Keyed, Value);
	Entries.EmptyValues();
	const auto ReadEntry = [&](int32 Index)
	{
		if (Keyed.GetSecondInner())
		{
			return ReadPair(Keyed, Entries, Index);
		}
		const FScopedPropertyValue Element(Keyed.GetFirstInner());
		if (!Read(*Keyed.GetFirstInner(), Element.Get()))
		{
			return FailWithin(IndexInPath(Index));
		}
		Entries.FindOrAddEntryByMove(Element.Get());
		return true;
	};
	return AtEndOfValue() || ReadList(ReadEntry);
}

bool FTextReader::ReadPair(const FContainerProperty& Map, FScriptKeyedHelper& Entries, int32 Index)
{
	if (!Peek('('))
	{
		return FailExpecting(TEXT("a pair as (Key,Value)"));
	}
	const FProperty& KeyProperty = *Map.GetFirstInner();
	const FScopedPropertyValue Key(&KeyProperty);
	int32 NumParts = 0;
	const auto ReadPart = [&](int32 Part)
	{
		++NumParts;
		if (Part == 0)
		{
			// Weak keys whose objects are gone are all written as None.
			return Read(KeyProperty, Key.Get()) ? !Entries.FindEntry(Key.Get()).Key
					|| KeyProperty.ContainsWeakObjectReference() || Fail(TEXT("this key is given twice"))
												: FailWithin(FString::Printf(TEXT(", key of pair %d"), Index + 1));
		}
		if (Part > 1)
		{
			return FailExpecting(TEXT("')' after the key and the value"));
		}
		const FKeyedEntry Entry = Entries.FindOrAddEntryByMove(Key.Get());
		if (Read(*Map.GetSecondInner(), Entry.Value))
		{
			return true;
		}
		FString KeyText;
		KeyProperty.ExportTextItem_Direct(KeyText, Entry.Key);
		return FailWithin(TEXT("[") + KeyText + TEXT("]"));
	};
	return ReadList(ReadPart) && (NumParts == 2 || Fail(TEXT("expected a pair as (Key,Value), found no value")));
}

bool FTextReader::ReadOptional(const FOptionalProperty& Optional, void* Value)
{
	Optional.MarkUnset(Value);
	const auto ReadHeld = [&](int32 Index)
	{
		return Index == 0
			? Read(*Optional.GetValueProperty(), Optional.MarkSetAndGetInitializedValuePointerToReplace(Value))
			: FailExpecting(TEXT("')' after the one value of an optional"));
	};
	return AtEndOfValue() || (Peek('(') ? ReadList(ReadHeld) : ReadHeld(0));
}
}
