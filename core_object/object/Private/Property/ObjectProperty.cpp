#include "Property/PropertyAccess.h"

using ZConstruct::Detail::PropertyAs;

FPropertyClassRef FPropertyClassRef::ByName(const TCHAR* CppName)
{
	FPropertyClassRef Reference;
	Reference.Name = CppName;
	return Reference;
}

// Nothing is remembered: the module that defines the class may be unloaded again.
UClass* FPropertyClassRef::FindByName() const
{
	return Name ? FindFirstObject<UClass>(Name) : nullptr;
}

FString FPropertyClassRef::GetCPPName() const
{
	return Class ? Class->GetPrefixCPP() + Class->GetName() : FString(Name);
}

bool FPropertyClassRef::IsSameAs(const FPropertyClassRef& Other) const
{
	const UClass* Found = Get();
	return Found == Other.Get() && (Found || FStringView(Name).Equals(Other.Name));
}

static void RequireAllowed(bool bAllowed, const FProperty& Property, const UObject* Object)
{
	if (!bAllowed)
	{
		ZConstruct::Detail::FatalError(TEXT("Cannot store %s in %s, whose type is %s"), *Object->GetFullName(),
			*Property.GetPathName(), *Property.GetCPPType());
	}
}

bool FObjectPropertyBase::AllowsObject(const UObject* Object) const
{
	if (!Object)
	{
		return true;
	}
	const UClass* Class = Cast<UClass>(Object);
	switch (GetKind())
	{
	case EPropertyKind::Class: return Class && Class->IsChildOf(PropertyAs<FClassProperty>(*this).MetaClass);
	case EPropertyKind::SoftClass: return Class && Class->IsChildOf(PropertyAs<FSoftClassProperty>(*this).MetaClass);
	default: return Object->IsA(PropertyClass);
	}
}

UObject* FObjectPropertyBase::GetObjectPropertyValue(const void* Value) const
{
	if (IsA<FObjectProperty>())
	{
		return FObjectProperty::GetPropertyValue(Value);
	}
	return IsA<FWeakObjectProperty>() ? FWeakObjectProperty::GetPropertyValue(Value).Get()
									  : FSoftObjectProperty::GetPropertyValue(Value).Get();
}

void FObjectPropertyBase::SetObjectPropertyValue(void* Dest, UObject* Object) const
{
	RequireAllowed(AllowsObject(Object), *this, Object);
	if (IsA<FObjectProperty>())
	{
		FObjectProperty::SetPropertyValue(Dest, Object);
	}
	else if (IsA<FWeakObjectProperty>())
	{
		FWeakObjectProperty::SetPropertyValue(Dest, Object);
	}
	else
	{
		FSoftObjectProperty::SetPropertyValue(Dest, FSoftObjectPtr(Object));
	}
}

namespace
{
/** Two instanced objects whose comparison is under way. Meeting them again means a cycle, which is no difference. */
struct FOpenComparison
{
	const UObject* A;
	const UObject* B;
	const FOpenComparison* Outer;
};

thread_local const FOpenComparison* GOpenComparison = nullptr;

bool HaveIdenticalProperties(const UObject* A, const UObject* B, uint32 PortFlags)
{
	for (const FOpenComparison* Open = GOpenComparison; Open; Open = Open->Outer)
	{
		if (Open->A == A && Open->B == B)
		{
			return true;
		}
	}
	const FOpenComparison Comparison{A, B, GOpenComparison};
	GOpenComparison = &Comparison;
	const FProperty* Property = A->GetClass()->PropertyLink;
	while (Property
		&& Property->IdenticalValues(Property->ContainerPtrToValuePtr<void>(A),
			Property->ContainerPtrToValuePtr<void>(B), Property->ArrayDim, PortFlags))
	{
		Property = Property->PropertyLinkNext;
	}
	GOpenComparison = Comparison.Outer;
	return !Property;
}
}

bool FObjectProperty::IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const
{
	const UObject* First = GetPropertyValue(A);
	const UObject* Second = GetPropertyValue(B);
	if (First == Second || !(PortFlags & PPF_DeepComparison) || !HasAnyPropertyFlags(CPF_InstancedReference))
	{
		return First == Second;
	}
	return First && Second && First->GetClass() == Second->GetClass()
		&& HaveIdenticalProperties(First, Second, PortFlags);
}

bool FInterfaceProperty::AllowsObject(const UObject* Object) const
{
	const UClass* Interface = InterfaceClass;
	return !Object || (Interface && Object->GetClass()->ImplementsInterface(Interface));
}

void FInterfaceProperty::SetObjectPropertyValue(void* Dest, UObject* Object) const
{
	RequireAllowed(AllowsObject(Object), *this, Object);
	SetPropertyValue(Dest, FScriptInterface(Object, Object ? Object->GetInterfaceAddress(InterfaceClass) : nullptr));
}
