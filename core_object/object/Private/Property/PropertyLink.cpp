#include "Property/PropertyAccess.h"

#include <bit>

namespace ZConstruct::Detail
{
namespace
{
bool PointsToInstancedClass(const FProperty& Property)
{
	if (Property.GetKind() != EPropertyKind::Object)
	{
		return false;
	}
	// A class that is known only by name may come and go, and what is linked must not change with it.
	const FPropertyClassRef& Class = PropertyAs<FObjectProperty>(Property).PropertyClass;
	return !Class.IsByName() && Class && Class->HasAnyClassFlags(CLASS_DefaultToInstanced);
}

/** Finds out what a property's values can refer to. The structs on the way may be recursive, and not linked yet. */
class FReferenceSurvey
{
public:
	void Add(const FProperty* Property)
	{
		if (!Property)
		{
			return;
		}
		bInstanced |= Property->ContainsInstancedObjectProperty();
		if (FPropertyAccess::IsLinked(*Property))
		{
			References |= FPropertyAccess::GetReferences(*Property);
		}
		else if (const auto* Container = CastField<FContainerProperty>(Property))
		{
			Add(Container->GetFirstInner());
			Add(Container->GetSecondInner());
		}
		else if (const auto* Struct = CastField<FStructProperty>(Property))
		{
			AddMembers(*Struct->Struct);
		}
		else
		{
			References |= ReferencesOfLeaf(Property->GetKind());
			bInstanced |= PointsToInstancedClass(*Property);
		}
	}

	EPropertyObjectReferenceType References = EPropertyObjectReferenceType::None;
	bool bInstanced = false;

private:
	static EPropertyObjectReferenceType ReferencesOfLeaf(EPropertyKind Kind)
	{
		switch (Kind)
		{
		case EPropertyKind::Object:
		case EPropertyKind::Class:
		case EPropertyKind::Interface: return EPropertyObjectReferenceType::Strong;
		case EPropertyKind::WeakObject:
		case EPropertyKind::Delegate:
		case EPropertyKind::MulticastDelegate: return EPropertyObjectReferenceType::Weak;
		case EPropertyKind::SoftObject:
		case EPropertyKind::SoftClass: return EPropertyObjectReferenceType::Soft;
		default: return EPropertyObjectReferenceType::None;
		}
	}

	void AddMembers(const UScriptStruct& Struct)
	{
		if (Seen.Contains(&Struct))
		{
			return;
		}
		Seen.Add(&Struct);
		for (const auto* Base = &Struct; Base; Base = static_cast<const UScriptStruct*>(Base->GetSuperStruct()))
		{
			if (const FCppStructOps* Ops = Base->GetCppStructOps(); Ops && Ops->HasAddStructReferencedObjects())
			{
				References |= EPropertyObjectReferenceType::Strong;
			}
		}
		for (const FProperty* Member : TFieldRange<FProperty>(&Struct))
		{
			Add(Member);
		}
	}

	TArray<const UScriptStruct*, TInlineAllocator<8>> Seen;
};
}
}

void FProperty::Link()
{
	bLinked = false;
	const FValueTraits Traits = LinkInternal();
	ElementSize = Traits.Size;
	AlignmentShift = static_cast<uint8>(std::countr_zero(static_cast<uint32>(Traits.Alignment)));
	bTriviallyRelocatable = Traits.bTriviallyRelocatable;
	bCopyable = Traits.bCopyable;
	PropertyFlags = (PropertyFlags & ~CPF_ComputedFlags) | Traits.ComputedFlags;

	// The kinds before Struct are numbers and strings.
	if (Kind >= EPropertyKind::Struct)
	{
		ZConstruct::Detail::FReferenceSurvey Survey;
		Survey.Add(this);
		References = Survey.References;
		if (Survey.bInstanced)
		{
			const bool bHoldsValues = Kind == EPropertyKind::Struct || IsA<FContainerProperty>();
			PropertyFlags |= bHoldsValues ? CPF_ContainsInstancedReference : CPF_InstancedReference | CPF_ExportObject;
		}
	}
	bLinked = true;
}
