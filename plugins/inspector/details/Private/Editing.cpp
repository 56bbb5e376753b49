// An edit is made in a copy of the object's member, which is written back only once all has gone well.

#include "Assign.h"
#include "UObject/GCScopeLock.h"
#include "UObject/PropertyChangedEvent.h"
#include "UObject/PropertyWalker.h"
#include "UObject/StrongObjectPtr.h"

namespace ZConstruct::Details
{
static void CommitCopy(
	const FDetailsRules& Rules, UObject* Object, const FMemberCopy& Copy, FPropertyChangedEvent Event)
{
	Object->PreEditChange(Event.MemberProperty);
	Copy.WriteTo(Object);
	Object->PostEditChangeProperty(Event);
	if (Rules.OnEdited)
	{
		Rules.OnEdited(Object);
	}
}

static FStatus AddElement(FDetailsService& Service, const FFieldPlace& Place, UObject* Owner, const FString& KeyText)
{
	if (const auto* Array = CastField<FArrayProperty>(Place.Property))
	{
		FScriptArrayHelper(Array, Place.Value).AddValue();
		return {};
	}
	if (const auto* Optional = CastField<FOptionalProperty>(Place.Property))
	{
		Optional->MarkSetAndGetInitializedValuePointerToReplace(Place.Value);
		return {};
	}
	const auto* Keyed = CastFieldChecked<FContainerProperty>(Place.Property);
	const FScopedPropertyValue Key(Keyed->GetFirstInner());
	const FFieldPlace KeyPlace{.Property = Keyed->GetFirstInner(), .Value = Key.Get(), .bIsWhole = true};
	if (FStatus Status = KeyText.IsEmpty() ? FStatus::Ok() : AssignText(Service, KeyPlace, Owner, KeyText).GetStatus();
		!Status)
	{
		return Status;
	}
	FScriptKeyedHelper Helper(Keyed, Place.Value);
	if (Helper.FindEntry(Key.Get()).Key)
	{
		return FStatus::Errorf(
			"It has \"%s\" already. Change that one first.", *FormatValue(KeyPlace.Property, Key.Get()));
	}
	Helper.FindOrAddEntry(Key.Get());
	return {};
}

static FStatus MoveElement(const FFieldPlace& Holder, int32 Index, const FString& Destination)
{
	const auto* Array = CastField<FArrayProperty>(Holder.Property);
	int32 To = 0;
	if (!Array || Holder.bIsStaticArray || !LexTryParseString(To, Destination) || To < 0 || To >= CountElements(Holder))
	{
		return FStatus::Error("Only an element of an array can move, and only to an index in it.");
	}
	for (const int32 Step = To > Index ? 1 : -1; Index != To; Index += Step)
	{
		FScriptArrayHelper(Array, Holder.Value).SwapValues(Index, Index + Step);
	}
	return {};
}

static void RemoveElement(const FFieldPlace& Holder, int32 Index)
{
	if (const auto* Array = CastField<FArrayProperty>(Holder.Property))
	{
		FScriptArrayHelper(Array, Holder.Value).RemoveValues(Index);
	}
	else if (Holder.Property->IsA<FOptionalProperty>())
	{
		Holder.Property->ClearValue(Holder.Value);
	}
	else
	{
		FScriptKeyedHelper Helper(CastFieldChecked<FContainerProperty>(Holder.Property), Holder.Value);
		Helper.RemoveAt(Helper.FindInternalIndex(Index));
	}
}

/** The default may point into the archetype, whose parts an instance must not share. */
static void ResetToDefault(const FFieldPlace& Place, UObject* Object, const FProperty* Member, const FMemberCopy& Copy)
{
	Place.Property->CopyValues(Place.Value, Place.Default, Place.bIsStaticArray ? Place.Property->ArrayDim : 1);
	UObject* Archetype = Object->GetArchetype();
	RemapObjectReferences(Member, Copy.GetContainer(),
		[&](UObject* Target, const FProperty* /*Leaf*/) -> UObject*
		{
			if (!Target->IsIn(Archetype))
			{
				return Target == Archetype ? Object : Target;
			}
			UObject* Own =
				Target->IsDefaultSubobject() ? FindObject<UObject>(Object, Target->GetPathName(Archetype)) : nullptr;
			return IsValid(Own) && Own->GetClass() == Target->GetClass()
				? Own
				: NewObject<UObject>(Object, Target->GetClass(), NAME_None, RF_NoFlags, Target);
		});
}

/** A change within a key moves its entry, and may make it equal to another. */
static FStatus RehashAlong(const TArray<FFieldPlace>& Way)
{
	for (int32 Index = Way.Num() - 2; Index >= 0; --Index)
	{
		const FFieldPlace& Holder = Way[Index];
		if (!Holder.bIsStaticArray && (Holder.Property->IsA<FSetProperty>() || Way[Index + 1].Path.EndsWith(":key")))
		{
			FScriptKeyedHelper Helper(CastFieldChecked<FContainerProperty>(Holder.Property), Holder.Value);
			const int32 Before = Helper.Num();
			Helper.Rehash();
			if (Helper.Num() != Before)
			{
				return FStatus::Error("There is one like that already.");
			}
		}
	}
	return {};
}

static TResult<EPropertyChangeType::Type> Reshape(
	FDetailsService& Service, TArray<FFieldPlace>& Way, UObject* Object, const FFieldEdit& Change)
{
	const bool bIsOnElement = Change.Action == "remove" || Change.Action == "move";
	if (!bIsOnElement && Change.Action != "add" && Change.Action != "clear")
	{
		return FStatus::Errorf("The action is set, reset, add, clear, remove or move, and not \"%s\".", *Change.Action);
	}
	if (bIsOnElement && Way.Last().Index == INDEX_NONE)
	{
		return FStatus::Error("It is no element of a container.");
	}
	const int32 Index = Way.Last().Index;
	Way.SetNum(Way.Num() - (bIsOnElement ? 1 : 0));
	const FFieldPlace& Holder = Way.Last();
	if (Change.Action == "move")
	{
		const FStatus Status = MoveElement(Holder, Index, Change.Value);
		return Status ? TResult<uint32>(EPropertyChangeType::ArrayMove) : Status;
	}
	if (!IsResizable(Holder))
	{
		return FStatus::Error("It is no container, or one of a fixed size.");
	}
	if (Change.Action == "add")
	{
		const FStatus Status = AddElement(Service, Holder, Object, Change.Value);
		return Status ? TResult<uint32>(EPropertyChangeType::ArrayAdd) : Status;
	}
	bIsOnElement ? RemoveElement(Holder, Index) : Holder.Property->ClearValue(Holder.Value);
	return bIsOnElement ? EPropertyChangeType::ArrayRemove : EPropertyChangeType::ArrayClear;
}

static TResult<EPropertyChangeType::Type> ApplyChange(FDetailsService& Service, TArray<FFieldPlace>& Way,
	UObject* Object, const FMemberCopy& Copy, const FFieldEdit& Change, FString& OutNote)
{
	const FFieldPlace& Place = Way.Last();
	if (!Place.Lock.IsEmpty())
	{
		return FStatus::Error(Place.Label + " is read-only. " + Place.Lock);
	}
	if (Change.Action == "reset")
	{
		if (!Place.Default)
		{
			return FStatus::Error("It has no default.");
		}
		ResetToDefault(Place, Object, Way[0].Property, Copy);
		return EPropertyChangeType::ResetToDefault;
	}
	if (Change.Action != "set")
	{
		return Reshape(Service, Way, Object, Change);
	}
	TResult<FString> Note = AssignText(Service, Place, Object, Change.Value);
	if (Note && Note->IsEmpty() && Place.Index == INDEX_NONE && Way.Num() > 1)
	{
		Note = ClampNumbers(Way.Last(1));
	}
	OutNote = Note.GetValueOr({});
	return Note ? TResult<uint32>(EPropertyChangeType::ValueSet) : Note.GetStatus();
}

static TArray<FString> ExportMember(const FProperty* Property, const FMemberCopy& Copy)
{
	TArray<FString> Texts;
	for (int32 Index = 0; Index < Property->ArrayDim; ++Index)
	{
		Property->ExportTextItem_Direct(Texts.AddDefaulted_GetRef(),
			Property->ContainerPtrToValuePtr<void>(Copy.GetContainer(), Index), nullptr, nullptr, PPF_Delimited);
	}
	return Texts;
}
}

using namespace ZConstruct::Details;

// The value is kept as text, so the history keeps alive only the object's own parts, and never holds a stale pointer.
TFunction<FStatus()> FDetailsService::Remember(UObject* Object, const FProperty* Property)
{
	checkf(Property->IsCopyable(), "%s cannot be copied, so it cannot be remembered", *Property->GetName());
	const FMemberCopy Now(Object, Property);
	TArray<TStrongObjectPtr<UObject>> Parts;
	ForEachObjectReference(Property, Now.GetContainer(), [&](const FObjectReferenceVisit& It)
		{ It.bStrong&& It.Object->IsIn(Object) ? void(Parts.Emplace(It.Object)) : void(); });

	return [this, Parts, Weak = TWeakObjectPtr<UObject>(Object), Path = Object->GetPathName(),
			   Name = Property->GetFName(), Texts = ExportMember(Property, Now)]() -> FStatus
	{
		UObject* Target = Weak.Get();
		if (UObject* Namesake = Target || !Rules.IsKnownByPath ? nullptr : GetValid(FindObject<UObject>(nullptr, Path)))
		{
			Target = Rules.IsKnownByPath(Namesake) ? Namesake : nullptr;
		}
		FProperty* Member = Target ? Target->GetClass()->FindPropertyByName(Name) : nullptr;
		if (!Member)
		{
			return FStatus::Error(Path + " is gone.");
		}
		const FGCScopeGuard Guard;
		const FMemberCopy Copy(Target, Member);
		for (int32 Index = 0; Index < Texts.Num(); ++Index)
		{
			void* Value = Member->ContainerPtrToValuePtr<void>(Copy.GetContainer(), Index);
			if (FStatus Status = ImportValue(Member, Value, Target, Texts[Index], PPF_Delimited); !Status)
			{
				return Status;
			}
		}
		CommitCopy(Rules, Target, Copy, FPropertyChangedEvent(Member));
		return {};
	};
}

TResult<FString> FDetailsService::Edit(UObject* Object, const FFieldEdit& Change)
{
	const TResult<FProperty*> Found = FindMember(Object->GetClass(), Change.Path);
	if (!Found || !Found->IsCopyable())
	{
		return Found ? FStatus::Error(Found->GetName() + " is read-only. Its type cannot be copied.")
					 : Found.GetStatus();
	}
	FProperty* Member = *Found;
	const FGCScopeGuard Guard;
	const FMemberCopy Copy(Object, Member);
	TResult<TArray<FFieldPlace>> Way = FollowPath(MakeMemberPlace(Object, Member, Copy.GetValue(), Rules), Change.Path);
	FString Note;
	const TResult<uint32> Type = Way ? ApplyChange(*this, *Way, Object, Copy, Change, Note) : Way.GetStatus();
	if (const FStatus Status = Type ? RehashAlong(*Way) : Type.GetStatus(); !Status)
	{
		return Status;
	}
	if (Member->IdenticalValues(Copy.GetValue(), FMemberCopy(Object, Member).GetValue(), Member->ArrayDim))
	{
		return Note;
	}

	FPropertyChangedEvent Event(const_cast<FProperty*>(Way->Last().GetDeclaration()), *Type);
	Event.SetActiveMemberProperty(Member);
	TFunction<FStatus()> Undo = Remember(Object, Member);
	CommitCopy(Rules, Object, Copy, Event);
	History.Add(
		{"Edit " + (*Way)[0].Label + " of " + GetLabel(Object), Object, MoveTemp(Undo), Remember(Object, Member)});
	return Note;
}
