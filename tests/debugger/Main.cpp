// The values that test_printers.py has gdb print.
#include "Containers/SortedMap.h"
#include "Internationalization/StringTableRegistry.h"
#include "Satchel.h"
#include "Templates/SubclassOf.h"
#include "UObject/GarbageCollection.h"
#include "UObject/ObjectSystem.h"
#include "UObject/Package.h"
#include "UObject/SoftObjectPtr.h"
#include "UObject/StrongObjectPtr.h"

#include <cstring>

namespace
{
struct FTexts
{
	FString Empty;
	FString Plain = "Say \"hi\"\n";
	FString Accented = "Zo\xC3\xAB \xFF";
	FString Long = FString::ChrN(1000, 'x');
	FStringView View = FStringView("abcdef", 3);
	FName NoName;
	FName Name = "Lantern";
	FName Respelt = "LANTERN_7";
	FText NoText;
	FText Literal = FText::FromString("Hello");
	FText Formatted = FText::Format(INVTEXT("{0} coins"), 3);
	FText Unread = FText::FromStringTable("Menu", "Quit");
	FText Read = FText::FromStringTable("Menu", "Play");
};

struct FContainers
{
	TArray<int32> NoNumbers;
	TArray<FName> Names = {"Ash", "Elm"};
	TArray<int32, TInlineAllocator<4>> Inline = {1, 2, 3};
	TConstArrayView<int32> View = TConstArrayView<int32>(Inline.GetData() + 1, 2);
	TSet<int32> Set = {5, 6, 7};
	TMap<FString, TArray<int32>> Map = {{"a", {1}}, {"b", {2}}, {"c", {}}};
	TMap<uint8, double> NoMap;
	TMultiMap<uint8, double> Multi;
	TSortedMap<int32, FName> Sorted;
	TOptional<FString> Unset;
	TOptional<FString> Optional = FString("Here");
	TSharedPtr<int32> NoShared;
	TSharedRef<FString> Ref = MakeShared<FString>("Both");
	TSharedPtr<FString> Shared = Ref;
	TWeakPtr<FString> Weak = Ref;
	TWeakPtr<int32> Expired = MakeShared<int32>(1);
	TUniquePtr<int32> Unique = MakeUnique<int32>(4);
};

struct FPointers
{
	USatchel* Raw = nullptr;
	const UObject* Inner = nullptr;
	USatchel* Unnamed = nullptr;
	USatchel* Garbage = nullptr;
	USatchel* Collected = nullptr;
	TObjectPtr<USatchel> Null;
	TObjectPtr<USatchel> Object;
	TStrongObjectPtr<USatchel> Strong;
	TWeakObjectPtr<USatchel> NoWeak;
	TWeakObjectPtr<USatchel> Weak;
	TWeakObjectPtr<USatchel> Stale;
	TWeakObjectPtr<USatchel> Late;
	TSoftObjectPtr<USatchel> NoSoft;
	TSoftObjectPtr<USatchel> Soft;
	TSoftClassPtr<USatchel> SoftClass;
	TSubclassOf<UObject> Class;
};

/** Bytes that no constructor has touched. */
template <class T>
union TUninitialized
{
	TUninitialized() { std::memset(static_cast<void*>(this), 0xA5, sizeof(T)); }
	~TUninitialized() {}

	T Value;
};

void ShowValues(const FString& /*Reason*/) {}

void MakeObjects(FPointers& Out)
{
	Out.Raw = NewObject<USatchel>(CreatePackage("/Game/Camp"), "Bag");
	Out.Raw->Label = "Mine";
	Out.Raw->Next = Out.Object = Out.Raw;
	Out.Strong.Reset(Out.Raw);
	Out.Weak = Out.Raw;
	Out.Unnamed = NewObject<USatchel>();
	Out.Unnamed->AddToRoot();
	Out.SoftClass = USatchel::StaticClass();
	Out.Class = USatchel::StaticClass();
	Out.Soft = TSoftObjectPtr<USatchel>(FSoftObjectPath("/Game/Far.Chest:Lid"));
	Out.Inner = NewObject<USatchel>(Out.Raw, "Pocket");
	Out.Garbage = NewObject<USatchel>(Out.Raw, "Torn");

	// Enough to outgrow the first part of the heap and of the slots that a core file keeps.
	for (int32 Index = 0; Index < 70000; ++Index)
	{
		Out.Stale = Out.Collected = NewObject<USatchel>();
	}
	Out.Late = NewObject<USatchel>(Out.Raw, "Late");

	const TStrongObjectPtr<const UObject> Kept[] = {TStrongObjectPtr<const UObject>(Out.Inner),
		TStrongObjectPtr<const UObject>(Out.Garbage), TStrongObjectPtr<const UObject>(Out.Late.Get())};
	CollectGarbage(RF_NoFlags);
	Out.Garbage->MarkAsGarbage();
}
}

int main()
{
	const FObjectSystem System;
	LOCTABLE_NEW("Menu", "Menu");
	LOCTABLE_SETSTRING("Menu", "Play", "Start");
	const FTexts Texts;
	const FString Reason = Texts.Read.ToString();

	FContainers Containers;
	Containers.Set.Remove(6);
	Containers.Map.Remove("b");
	Containers.Multi.Add(65, 0.5);
	Containers.Sorted.Add(2, "Two");
	Containers.Sorted.Add(1, "One");

	FPointers Pointers;
	MakeObjects(Pointers);

	const TUninitialized<FTexts> RawTexts;
	const TUninitialized<FContainers> RawContainers;
	const TUninitialized<FPointers> RawPointers;
	ShowValues(Reason);
}
