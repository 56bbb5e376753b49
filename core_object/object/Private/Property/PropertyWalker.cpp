#include "UObject/PropertyWalker.h"

#include "Property/PropertyAccess.h"
#include "UObject/StructBox.h"
#include "WriteBarrier.h"

namespace ZConstruct::Detail
{
namespace
{
bool CanHoldReference(const FProperty* Property)
{
	return Property
		&& Property->ContainsObjectReference(EPropertyObjectReferenceType::Strong | EPropertyObjectReferenceType::Weak);
}

/** The one walk. It tells its visitor when it enters a value, and may leave out properties that hold no reference. */
class FValueWalk
{
public:
	FValueWalk(TFunctionRef<EPropertyWalk(const FPropertyWalkStep&)> InVisit, bool bInReferencesOnly)
		: Visit(InVisit)
		, bReferencesOnly(bInReferencesOnly)
	{
	}

	void WalkMember(const FProperty* Property, const void* Container, const FPropertyWalkStep* Parent)
	{
		WalkAdjacent(Property, Property->ContainerPtrToValuePtr<void>(Container), Property->ArrayDim, Parent);
	}

	void WalkValue(const FProperty* Property, const void* Value) { Walk({Property, Value}); }

	bool bStopped = false;

	/** A visitor that changes values counts them here, so that the walk knows which sets and maps to rehash. */
	int64 NumChanges = 0;

private:
	bool Wants(const FProperty* Property) const
	{
		return !bStopped && Property && (!bReferencesOnly || CanHoldReference(Property));
	}

	void WalkAdjacent(const FProperty* Property, const void* Values, int32 Count, const FPropertyWalkStep* Parent)
	{
		for (int32 Index = 0; Index < Count && Wants(Property); ++Index)
		{
			Walk({Property, SingleValueAt(*Property, Values, Index), Parent, Index});
		}
	}

	void Walk(const FPropertyWalkStep& Step)
	{
		if (!Wants(Step.Property))
		{
			return;
		}
		const EPropertyWalk Choice = Visit(Step);
		bStopped = Choice == EPropertyWalk::Stop;
		if (Choice == EPropertyWalk::Enter)
		{
			WalkContents(Step);
		}
	}

	void WalkContents(const FPropertyWalkStep& Step)
	{
		if (const auto* Struct = CastField<FStructProperty>(Step.Property))
		{
			WalkStruct(Struct->Struct, Step.Value, Step);
		}
		else if (const auto* Array = CastField<FArrayProperty>(Step.Property))
		{
			const FScriptArrayHelper Elements(Array, Step.Value);
			WalkAdjacent(Array->Inner, Elements.GetRawPtr(), Elements.Num(), &Step);
		}
		else if (const auto* Optional = CastField<FOptionalProperty>(Step.Property))
		{
			const void* Value = Optional->GetValuePointerForReadIfSet(Step.Value);
			WalkAdjacent(Optional->GetValueProperty(), Value, Value ? 1 : 0, &Step);
		}
		else if (const auto* Keyed = CastField<FContainerProperty>(Step.Property))
		{
			WalkEntries(*Keyed, Step);
		}
	}

	void WalkStruct(const UScriptStruct* Type, const void* Value, const FPropertyWalkStep& Step)
	{
		while (Type && FStructBox::IsBox(*Type))
		{
			const auto* Box = static_cast<const FStructBox*>(Value);
			Type = Box->GetType();
			Value = Box->GetMemory();
		}
		for (const FProperty* Member = Type ? Type->PropertyLink : nullptr; Member; Member = Member->PropertyLinkNext)
		{
			WalkMember(Member, Value, &Step);
		}
	}

	void WalkEntries(const FContainerProperty& Keyed, const FPropertyWalkStep& Step)
	{
		FScriptKeyedHelper Entries(&Keyed, Step.Value);
		bool bKeysChanged = false;
		Entries.ForEachEntry(
			[&](FKeyedEntry Entry)
			{
				const int64 ChangesBefore = NumChanges;
				Walk({Keyed.GetFirstInner(), Entry.Key, &Step, 0, Entry.Key});
				bKeysChanged |= NumChanges != ChangesBefore;
				Walk({Keyed.GetSecondInner(), Entry.Value, &Step, 0, Entry.Key});
			});
		if (bKeysChanged)
		{
			Entries.Rehash();
		}
	}

	TFunctionRef<EPropertyWalk(const FPropertyWalkStep&)> Visit;
	bool bReferencesOnly;
};

/** Shows Visit each object that a value itself refers to, and stores what it returns. Says whether anything changed. */
bool RemapLeaf(const FProperty& Leaf, void* Value, TFunctionRef<UObject*(UObject*)> Visit)
{
	bool bChanged = false;
	const auto Remap = [&](UObject* Old, auto Store)
	{
		if (UObject* New = Old ? Visit(Old) : nullptr; New != Old)
		{
			Store(New);
			bChanged = true;
		}
	};
	const auto RemapPointer = [&](const auto& Pointer)
	{
		Remap(Pointer.GetObjectPropertyValue(Value), [&](UObject* New) { Pointer.SetObjectPropertyValue(Value, New); });
	};
	const auto RemapBinding = [&](FScriptDelegate& Binding)
	{
		Remap(Binding.GetUObject(),
			[&](UObject* New) { Binding.BindUFunction(New, New ? Binding.GetFunctionName() : FName()); });
	};

	if (Leaf.HasAnyCastFlags(CASTCLASS_FObjectProperty | CASTCLASS_FWeakObjectProperty))
	{
		RemapPointer(PropertyAs<FObjectPropertyBase>(Leaf));
	}
	else if (Leaf.IsA<FInterfaceProperty>())
	{
		RemapPointer(PropertyAs<FInterfaceProperty>(Leaf));
	}
	else if (Leaf.IsA<FDelegateProperty>())
	{
		RemapBinding(*FDelegateProperty::GetPropertyValuePtr(Value));
	}
	else if (Leaf.IsA<FMulticastDelegateProperty>())
	{
		TArray<FScriptDelegate>& Bindings = FMulticastDelegateProperty::GetPropertyValuePtr(Value)->GetInvocationList();
		for (FScriptDelegate& Binding : Bindings)
		{
			RemapBinding(Binding);
		}
		if (bChanged)
		{
			Bindings.RemoveAll([](const FScriptDelegate& Binding) { return Binding.IsCompactable(); });
		}
	}
	return bChanged;
}

/** The walk over references. It writes nothing while Visit returns what it is given. */
void WalkReferences(
	const FProperty* Property, const void* Container, TFunctionRef<UObject*(UObject*, const FPropertyWalkStep&)> Visit)
{
	int64* NumChanges = nullptr;
	const auto VisitValue = [&](const FPropertyWalkStep& Step)
	{
		*NumChanges += RemapLeaf(
			*Step.Property, const_cast<void*>(Step.Value), [&](UObject* Object) { return Visit(Object, Step); });
		return EPropertyWalk::Enter;
	};
	FValueWalk Walk(VisitValue, true);
	NumChanges = &Walk.NumChanges;
	Walk.WalkMember(Property, Container, nullptr);
}

/** A key as a person would type it in a path. */
FString SpellKey(const FProperty& Property, const void* Key)
{
	if (const auto* Pointer = CastField<FObjectProperty>(&Property))
	{
		return GetPathNameSafe(Pointer->GetObjectPropertyValue(Key));
	}
	FString Text;
	Property.ExportTextItem_Direct(Text, Key);
	return Text;
}
}

void ShadeReferences(const FProperty& Property, const void* Value)
{
	const auto ShadeLeaf = [](const FPropertyWalkStep& Step)
	{
		// An interface starts with its object pointer.
		if (Step.Property->HasAnyCastFlags(CASTCLASS_FObjectProperty | CASTCLASS_FInterfaceProperty))
		{
			ShadeObject(FObjectProperty::GetPropertyValue(Step.Value).Get());
		}
		return EPropertyWalk::Enter;
	};
	FValueWalk(ShadeLeaf, true).WalkValue(&Property, Value);
}
}

FString FPropertyWalkStep::GetPath() const
{
	FString Path = Parent ? Parent->GetPath() : FString();
	const auto* Container = Parent ? CastField<FContainerProperty>(Parent->Property) : nullptr;
	if (!Container)
	{
		Path += (Parent ? TEXT(".") : TEXT("")) + Property->GetName();
	}
	if (Key)
	{
		const FString KeyText = ZConstruct::Detail::SpellKey(*Container->GetFirstInner(), Key);
		Path += Key == Value ? TEXT("{") + KeyText + TEXT("}") : TEXT("[") + KeyText + TEXT("]");
	}
	else if (Property->ArrayDim > 1 || CastField<FArrayProperty>(Container))
	{
		Path.Appendf(TEXT("[%d]"), Index);
	}
	return Path;
}

bool WalkPropertyValues(
	const FProperty* Property, const void* Container, TFunctionRef<EPropertyWalk(const FPropertyWalkStep&)> Visit)
{
	ZConstruct::Detail::FValueWalk Walk(Visit, false);
	Walk.WalkMember(Property, Container, nullptr);
	return !Walk.bStopped;
}

void ForEachObjectReference(
	const FProperty* Property, const void* Container, TFunctionRef<void(const FObjectReferenceVisit&)> Visit)
{
	ZConstruct::Detail::WalkReferences(Property, Container,
		[&](UObject* Object, const FPropertyWalkStep& Step)
		{
			Visit({Object, Step.Property->ContainsObjectReference(), Step});
			return Object;
		});
}

void RemapObjectReferences(const FProperty* Property, void* Container,
	TFunctionRef<UObject*(UObject* Referenced, const FProperty* Leaf)> Visit)
{
	ZConstruct::Detail::WalkReferences(Property, Container,
		[&](UObject* Object, const FPropertyWalkStep& Step) { return Visit(Object, Step.Property); });
}
