#include "Property/PropertyAccess.h"
#include "Templates/AlignmentTemplates.h"

using ZConstruct::Detail::PropertyAs;

FProperty* FContainerProperty::GetFirstInner() const
{
	switch (GetKind())
	{
	case EPropertyKind::Array: return PropertyAs<FArrayProperty>(*this).Inner;
	case EPropertyKind::Set: return PropertyAs<FSetProperty>(*this).ElementProp;
	case EPropertyKind::Map: return PropertyAs<FMapProperty>(*this).KeyProp;
	default: return PropertyAs<FOptionalProperty>(*this).GetValueProperty();
	}
}

FProperty* FContainerProperty::GetSecondInner() const
{
	return GetKind() == EPropertyKind::Map ? PropertyAs<FMapProperty>(*this).ValueProp : nullptr;
}

void FContainerProperty::Adopt(FProperty*& Place, FProperty* Element)
{
	checkf(Element && !Place, TEXT("%s takes one property for its element, or two if it is a map"), *GetPathName());
	Place = Element;
	Element->Owner = this;
}

static void LinkElementProperty(const FProperty& Container, FProperty* Element)
{
	checkf(Element, TEXT("%s lacks the property of an element: call AddCppProperty"), *Container.GetPathName());
	if (Element->GetKind() == EPropertyKind::Object
		|| Element->HasAnyCastFlags(CASTCLASS_FInterfaceProperty | CASTCLASS_FContainerProperty))
	{
		Element->SetPropertyFlags(
			Container.PropertyFlags & (CPF_InstancedReference | CPF_ExportObject | CPF_PersistentInstance));
	}
	Element->Link();
}

FProperty::FValueTraits FContainerProperty::LinkInternal()
{
	LinkElementProperty(*this, GetFirstInner());
	if (GetKind() == EPropertyKind::Map)
	{
		LinkElementProperty(*this, GetSecondInner());
	}
	ClearPropertyFlags(CPF_InstancedReference);
	LayOutElement();

	FValueTraits Traits;
	Traits.bCopyable = GetFirstInner()->IsCopyable() && (!GetSecondInner() || GetSecondInner()->IsCopyable());
	if (Ops)
	{
		Traits.Size = Ops->Size;
		Traits.Alignment = Ops->Alignment;
		Traits.bTriviallyRelocatable = false;
	}
	else
	{
		Traits.ComputedFlags = CPF_ZeroConstructor;
		DescribeOwn(Traits);
	}
	return Traits;
}

static void RelocateContainerElement(const void* Context, void* To, void* From)
{
	const auto& Container = *static_cast<const FContainerProperty*>(Context);
	Container.GetFirstInner()->RelocateSingleValue(To, From);
	if (const FProperty* Second = Container.GetSecondInner())
	{
		Second->RelocateSingleValue(
			Second->ContainerPtrToValuePtr<void>(To), Second->ContainerPtrToValuePtr<void>(From));
	}
}

void FContainerProperty::LayOutElement()
{
	const FProperty* First = GetFirstInner();
	Layout = {First->ElementSize, First->GetMinAlignment(), this};
	bool bAsBytes = First->IsTriviallyRelocatable();
	if (FProperty* Second = GetSecondInner())
	{
		Second->SetOffset_Internal(Align(First->ElementSize, Second->GetMinAlignment()));
		Layout.Alignment = Second->GetMinAlignment() > Layout.Alignment ? Second->GetMinAlignment() : Layout.Alignment;
		Layout.Size = Align(Second->GetOffset_ForInternal() + Second->ElementSize, Layout.Alignment);
		bAsBytes = bAsBytes && Second->IsTriviallyRelocatable();
	}
	Layout.Relocate = bAsBytes ? nullptr : RelocateContainerElement;
}

// Our own containers start as zeros and move as bytes, so this and RelocateInternal serve standard ones only.
void FContainerProperty::InitializeInternal(void* Dest) const
{
	Ops->Construct(Dest);
}

void FContainerProperty::RelocateInternal(void* Dest, void* Source) const
{
	Ops->Relocate(nullptr, Dest, Source);
}

void FContainerProperty::DestroyInternal(void* Value) const
{
	Ops ? Ops->Destruct(Value) : DestroyOwn(Value);
}

void FContainerProperty::CopyInternal(void* Dest, const void* Source) const
{
	// With a recursive struct, either container may be inside the other.
	const FScopedPropertyValue Copy(this, 1);
	CopyElements(Copy.Get(), Source);
	MoveSingleValue(Dest, Copy.Get());
}
