#include "PropertyConfig.h"

#include "ConfigHooks.h"

namespace ZConstruct::Detail
{
namespace
{
/** The property, if the operators add to it and remove from it. */
const FContainerProperty* AsConfigList(const FProperty& Property)
{
	const auto* Array = CastField<FArrayProperty>(&Property);
	const bool bIsList = Array ? !Array->IsFixedSize() : Property.IsA<FSetProperty>() || Property.IsA<FMapProperty>();
	return bIsList && Property.ArrayDim == 1 ? CastField<FContainerProperty>(&Property) : nullptr;
}

void* ElementOfStaticArray(const FProperty& Property, const void* Value, int32 Index)
{
	return static_cast<uint8*>(const_cast<void*>(Value)) + Index * Property.GetElementSize();
}

FString ExportConfigText(const FProperty& Property, const void* Value, UObject* Owner, int32 PortFlags = PPF_None)
{
	FString Text;
	Property.ExportTextItem_Direct(Text, Value, nullptr, Owner, PortFlags);
	return Text;
}

void MoveIntoKeyed(const FContainerProperty& List, FScriptKeyedHelper& Entries, FKeyedEntry From)
{
	const FKeyedEntry To = Entries.FindOrAddEntryByMove(From.Key);
	if (From.Value)
	{
		List.GetSecondInner()->MoveSingleValue(To.Value, From.Value);
	}
}
}

bool FPropertyConfigReader::IsFreeText() const
{
	const FProperty* Leaf = &Property;
	if (Property.IsA<FArrayProperty>() || Property.IsA<FSetProperty>())
	{
		Leaf = CastField<FContainerProperty>(&Property)->GetFirstInner();
	}
	return Leaf->IsA<FStrProperty>() || Leaf->IsA<FStdStringProperty>() || Leaf->IsA<FTextProperty>()
		|| Leaf->IsA<FNameProperty>();
}

void FPropertyConfigReader::Apply(const FConfigHistory& History, void* Value)
{
	FConfigHistory Whole;
	TMap<int32, FConfigHistory> Elements;
	for (const FLayeredEntry& Entry : History)
	{
		const int32 Index = Entry.GetIndex();
		const bool bClears = Entry.Operator == EIniOperator::Clear;
		if (Index != INDEX_NONE && bClears)
		{
			Elements.Remove(Index);
		}
		else if (Index != INDEX_NONE || (Property.ArrayDim > 1 && !bClears))
		{
			Elements.FindOrAdd(Index).Add(Entry);
		}
		else
		{
			Whole.Add(Entry);
			if (bClears || Entry.Operator == EIniOperator::Set)
			{
				Elements.Empty();
			}
		}
	}
	ApplyWhole(Whole, Value);
	ApplyElements(MoveTemp(Elements), Value);
}

void FPropertyConfigReader::ApplyWhole(const FConfigHistory& History, void* Value)
{
	const FConfigValues Values = ApplyOperators(History, IsFreeText(), [this](const FLayeredEntry& Entry)
		{ return Accept(Entry, ReadLine(Entry, FScopedPropertyValue(&Property, 1).Get())); });

	if (!AsConfigList(Property))
	{
		if (!Values.Entries.IsEmpty() && Accept(*Values.Entries.Last(), ReadLine(*Values.Entries.Last(), Value)))
		{
			Used = {*Values.Entries.Last()};
		}
		return;
	}
	if (!Values.Entries.IsEmpty() || Values.LastDrop)
	{
		Property.ClearValue(Value);
		Used.Reset();
	}
	for (const FLayeredEntry* Entry : Values.Entries)
	{
		if (Accept(*Entry, ReadLine(*Entry, Value)))
		{
			Used.Add(*Entry);
		}
	}
	if (Values.Entries.IsEmpty() && Values.LastDrop)
	{
		Used.Add(*Values.LastDrop);
	}
}

void FPropertyConfigReader::ApplyElements(TMap<int32, FConfigHistory> ByIndex, void* Value)
{
	// In order of index, so that each of Key[0], Key[1] and so on can add to an array wherever it stands.
	ByIndex.KeySort(TLess<>());
	TMap<int32, FLayeredEntry> Winners;
	for (const auto& [Index, History] : ByIndex)
	{
		for (const FLayeredEntry& Entry : History)
		{
			if (Accept(Entry, ReadElement(Entry, Value)))
			{
				Winners.Add(Index, Entry);
			}
		}
	}
	Used.RemoveAll([&](const FLayeredEntry& Earlier) { return Winners.Contains(Earlier.GetIndex()); });
	for (const auto& Winner : Winners)
	{
		Used.Add(Winner.Value);
	}
}

FStatus FPropertyConfigReader::ReadLine(const FIniEntry& Entry, void* Value)
{
	const FString Text = GetText(Entry);
	if (!AsConfigList(Property))
	{
		return Import(Property, Text, Value);
	}
	if (Entry.Operator != EIniOperator::Set || (Entry.bQuoted && IsFreeText())
		|| !(Text.IsEmpty() || Text.StartsWith("(")))
	{
		return AppendElement(Text, Value);
	}

	// Key=(...) is one element of an array if it can be, and all of a set or map if it can be.
	const bool bElementFirst = Property.IsA<FArrayProperty>() && !Text.IsEmpty();
	FStatus First = bElementFirst ? AppendElement(Text, Value) : AppendList(Text, Value);
	if (First || !MissingObject.IsEmpty())
	{
		return First;
	}
	const FStatus Second = bElementFirst ? AppendList(Text, Value) : AppendElement(Text, Value);
	const bool bOfStructs = AsConfigList(Property)->GetFirstInner()->IsA<FStructProperty>();
	return Second || (bElementFirst && (!bOfStructs || Text.StartsWith("(("))) ? Second : First;
}

FStatus FPropertyConfigReader::ReadElement(const FIniEntry& Entry, void* Value)
{
	const auto* Array = Property.ArrayDim == 1 ? CastField<FArrayProperty>(&Property) : nullptr;
	const int32 Limit = Array ? FScriptArrayHelper(Array, Value).Num() + !Array->IsFixedSize() : Property.ArrayDim;
	const int32 Index = Entry.GetIndex();
	if (Index < 0 || Index >= Limit || Entry.Operator != EIniOperator::Set)
	{
		const FString Name = Property.GetName();
		return FStatus::Errorf(
			"%s: expected %s[Index]=Value, with an index from 0 to %d", *Entry.Key, *Name, Limit - 1);
	}
	if (!Array)
	{
		return Import(Property, GetText(Entry), ElementOfStaticArray(Property, Value, Index));
	}
	FScriptArrayHelper Elements(Array, Value);
	return Index == Elements.Num() ? AppendElement(GetText(Entry), Value)
								   : Import(*Array->Inner, GetText(Entry), Elements.GetElementPtr(Index));
}

FStatus FPropertyConfigReader::AppendElement(const FString& Text, void* List)
{
	if (Property.IsA<FMapProperty>())
	{
		return AppendList("(" + Text + ")", List);
	}
	const FContainerProperty& Container = *AsConfigList(Property);
	const FProperty& Inner = *Container.GetFirstInner();
	const FScopedPropertyValue Element(&Inner);
	FStatus Status = Import(Inner, Text, Element.Get());
	if (const auto* Array = CastField<FArrayProperty>(&Property); Status && Array)
	{
		FScriptArrayHelper Elements(Array, List);
		Inner.MoveSingleValue(Elements.GetElementPtr(Elements.AddValue()), Element.Get());
	}
	else if (Status)
	{
		FScriptKeyedHelper(&Container, List).FindOrAddEntryByMove(Element.Get());
	}
	return Status;
}

FStatus FPropertyConfigReader::AppendList(const FString& Text, void* List)
{
	const FScopedPropertyValue Part(&Property);
	FStatus Status = Import(Property, Text, Part.Get());
	if (const auto* Array = CastField<FArrayProperty>(&Property))
	{
		FScriptArrayHelper To(Array, List);
		const FScriptArrayHelper From(Array, Part.Get());
		for (int32 Index = 0; Index < From.Num(); ++Index)
		{
			Array->Inner->MoveSingleValue(To.GetElementPtr(To.AddValue()), From.GetElementPtr(Index));
		}
		return Status;
	}
	const FContainerProperty& Container = *AsConfigList(Property);
	FScriptKeyedHelper To(&Container, List);
	FScriptKeyedHelper(&Container, Part.Get())
		.ForEachEntry([&](FKeyedEntry From) { MoveIntoKeyed(Container, To, From); });
	return Status;
}

FStatus FPropertyConfigReader::Import(const FProperty& Target, const FString& Text, void* Value)
{
	FString LoadError;
	const auto FindMissing = [&](FStringView Path, bool bWantsClass) -> UObject*
	{
		if (Loader && Path.StartsWith('/') && !Path.StartsWith("/Script/"))
		{
			// Text that the load itself reads is not ours.
			const TGuardValue<const FMissingObjectFinder*> Suspend(GFindMissingObject, nullptr);
			const TResult<UObject*> Loaded = Loader(Path, bWantsClass);
			if (Loaded)
			{
				return *Loaded;
			}
			LoadError = " (" + Loaded.GetError() + ")";
		}
		MissingObject = Path;
		return nullptr;
	};
	const FMissingObjectFinder Finder = FindMissing;
	const TGuardValue Guard(GFindMissingObject, &Finder);

	MissingObject.Reset();
	FStringOutputDevice Errors;
	return Target.ImportText_Direct(*Text, Value, Owner, PPF_None, &Errors) ? FStatus::Ok()
																			: FStatus::Error(*Errors + LoadError);
}

FString FPropertyConfigReader::GetText(const FIniEntry& Entry) const
{
	return IsFreeText() ? Entry.Value : FString(Entry.GetValueWithoutComment());
}

bool FPropertyConfigReader::Accept(const FLayeredEntry& Entry, const FStatus& Status)
{
	if (!Status)
	{
		Refused.Add({Entry, Entry.GetPlace() + ": " + Status.GetError() + "; the line is ignored", MissingObject});
	}
	MissingObject.Reset();
	return Status.IsOk();
}

TArray<FIniEntry> MakePropertyEntries(const FProperty& Property, const void* Value, UObject* Owner)
{
	const FString Name = Property.GetName();
	const FContainerProperty* List = AsConfigList(Property);
	if (!List)
	{
		TArray<FIniEntry> Entries;
		for (int32 Index = 0; Index < Property.ArrayDim; ++Index)
		{
			Entries.Emplace(Property.ArrayDim == 1 ? Name : FString::Printf("%s[%d]", *Name, Index),
				ExportConfigText(Property, ElementOfStaticArray(Property, Value, Index), Owner));
		}
		return Entries;
	}

	TArray<FString> Texts;
	const FProperty& Inner = *List->GetFirstInner();
	if (const auto* Array = CastField<FArrayProperty>(List))
	{
		const FScriptArrayHelper Elements(Array, Value);
		for (int32 Index = 0; Index < Elements.Num(); ++Index)
		{
			Texts.Add(ExportConfigText(Inner, Elements.GetElementPtr(Index), Owner));
		}
		return MakeListEntries(Name, Texts);
	}
	FScriptKeyedHelper(List, Value)
		.ForEachEntry(
			[&](FKeyedEntry Entry)
			{
				Texts.Add(!Entry.Value ? ExportConfigText(Inner, Entry.Key, Owner)
									   : "(" + ExportConfigText(Inner, Entry.Key, Owner, PPF_Delimited) + ","
							+ ExportConfigText(*List->GetSecondInner(), Entry.Value, Owner, PPF_Delimited) + ")");
			});
	return MakeListEntries(Name, Texts);
}

FValueSnapshot::FValueSnapshot(const FProperty& Property, const UObject* Object)
{
	for (int32 Index = 0; Index < Property.ArrayDim; ++Index)
	{
		Property.ExportTextItem_Direct(
			Text, Property.ContainerPtrToValuePtr<void>(Object, Index), nullptr, nullptr, PPF_Delimited);
		Text += ',';
	}
}

void FValueSnapshot::Restore(const FProperty& Property, void* Value, UObject* Owner) const
{
	FOutputDeviceNull Unheard; // An object that it named may be gone, and then the value stays.
	const TCHAR* Rest = *Text;
	for (int32 Index = 0; Index < Property.ArrayDim && Rest; ++Index)
	{
		Rest = Property.ImportText_Direct(
			Rest + (Index > 0), ElementOfStaticArray(Property, Value, Index), Owner, PPF_Delimited, &Unheard);
	}
}
}
