#include "Duplicate/ValueDuplicator.h"

#include "UObject/PropertyWalker.h"

namespace ZConstruct::Detail
{
void FValueDuplicator::CopyMembers(const UStruct& Type, void* Dest, const void* Source)
{
	for (const FProperty* Member = Type.PropertyLink; Member; Member = Member->PropertyLinkNext)
	{
		if (!IsLeftOut(*Member))
		{
			CopyAdjacent(*Member, Member->ContainerPtrToValuePtr<void>(Dest),
				Member->ContainerPtrToValuePtr<void>(Source), Member->ArrayDim);
		}
	}
}

void FValueDuplicator::FinishStructs(UObject& Copy, const FArchive& Archive)
{
	TArray<TPair<const FCppStructOps*, const void*>> Structs;
	const auto Visit = [&](const FPropertyWalkStep& Step)
	{
		if (Step.Key == Step.Value || IsLeftOut(*Step.Property) || !NeedsTakingApart(*Step.Property))
		{
			return EPropertyWalk::Skip;
		}
		if (const auto* Struct = CastField<FStructProperty>(Step.Property))
		{
			Structs.Emplace(Struct->Struct->GetCppStructOps(), Step.Value);
		}
		return EPropertyWalk::Enter;
	};
	for (const FProperty* Member = Copy.GetClass()->PropertyLink; Member; Member = Member->PropertyLinkNext)
	{
		if (NeedsTakingApart(*Member))
		{
			WalkPropertyValues(Member, &Copy, Visit);
		}
	}
	// Backwards, so that each comes before its holder, which may move it.
	for (int32 Index = Structs.Num() - 1; Index >= 0; --Index)
	{
		if (const auto [Ops, Value] = Structs[Index]; Ops->PostSerialize)
		{
			Ops->PostSerialize(Archive, const_cast<void*>(Value));
		}
	}
}

void FValueDuplicator::CopyAdjacent(const FProperty& Property, void* Dest, const void* Source, int32 Count)
{
	if (Count > 0 && !NeedsTakingApart(Property))
	{
		Property.CopyValues(Dest, Source, Count);
		return;
	}
	for (int32 Index = 0; Index < Count; ++Index)
	{
		const SIZE_T Offset = SIZE_T(Index) * Property.GetElementSize();
		CopyParts(Property, static_cast<uint8*>(Dest) + Offset, static_cast<const uint8*>(Source) + Offset);
	}
}

void FValueDuplicator::CopyParts(const FProperty& Property, void* Dest, const void* Source)
{
	if (const auto* Struct = CastField<FStructProperty>(&Property))
	{
		CopyMembers(*Struct->Struct, Dest, Source);
	}
	else if (const auto* Array = CastField<FArrayProperty>(&Property))
	{
		const FScriptArrayHelper From(Array, Source);
		FScriptArrayHelper To(Array, Dest);
		if (!To.IsFixedSize())
		{
			To.EmptyAndAddValues(From.Num());
		}
		CopyAdjacent(*Array->Inner, To.GetRawPtr(), From.GetRawPtr(), From.Num());
	}
	else if (const auto* Optional = CastField<FOptionalProperty>(&Property))
	{
		Optional->MarkUnset(Dest);
		if (const void* Held = Optional->GetValuePointerForReadIfSet(Source))
		{
			CopyAdjacent(
				*Optional->GetValueProperty(), Optional->MarkSetAndGetInitializedValuePointerToReplace(Dest), Held, 1);
		}
	}
	else
	{
		CopyEntries(*CastFieldChecked<FContainerProperty>(&Property), Dest, Source);
	}
}

void FValueDuplicator::CopyEntries(const FContainerProperty& Property, void* Dest, const void* Source)
{
	FScriptKeyedHelper To(&Property, Dest);
	To.EmptyValues();
	FScriptKeyedHelper(&Property, Source)
		.ForEachEntry(
			[&](FKeyedEntry From)
			{
				const FScopedPropertyValue Key(Property.GetFirstInner());
				CopyAdjacent(*Property.GetFirstInner(), Key.Get(), From.Key, 1);
				const FKeyedEntry Entry = To.FindOrAddEntryByMove(Key.Get());
				if (From.Value)
				{
					CopyAdjacent(*Property.GetSecondInner(), Entry.Value, From.Value, 1);
				}
			});
}

bool FValueDuplicator::NeedsTakingApart(const FProperty& Property)
{
	if (!Property.IsA<FStructProperty>() && !Property.IsA<FContainerProperty>())
	{
		return false;
	}
	if (const bool* Known = Verdicts.Find(&Property))
	{
		return *Known;
	}
	TSet<const UStruct*> Seen;
	return Verdicts.Add(&Property, !Property.IsCopyable() || HoldsLeftOutMember(&Property, Seen));
}

bool FValueDuplicator::HoldsLeftOutMember(const FProperty* Property, TSet<const UStruct*>& Seen) const
{
	if (const auto* Container = CastField<FContainerProperty>(Property))
	{
		return HoldsLeftOutMember(Container->GetFirstInner(), Seen)
			|| HoldsLeftOutMember(Container->GetSecondInner(), Seen);
	}
	// A struct that serializes itself has more to it than its properties, so it is assigned whole.
	const auto* Held = CastField<FStructProperty>(Property);
	if (!Held || Seen.Contains(Held->Struct.Get()) || Held->Struct->GetCppStructOps()->HasSerializer())
	{
		return false;
	}
	Seen.Add(Held->Struct.Get());
	const FProperty* Member = Held->Struct->PropertyLink;
	while (Member && !IsLeftOut(*Member) && !HoldsLeftOutMember(Member, Seen))
	{
		Member = Member->PropertyLinkNext;
	}
	return Member != nullptr;
}
}
