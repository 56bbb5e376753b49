#include "Property/PropertyAccess.h"

#include "PropertyQueries.h"

// How the type of a property is spelt, and when two are the same.

namespace ZConstruct::Detail
{
namespace
{
/** The enum, struct or signature that a property names, or null. */
const UField* FindNamedType(const FProperty& Property)
{
	switch (Property.GetKind())
	{
	case EPropertyKind::Byte: return PropertyAs<FByteProperty>(Property).Enum;
	case EPropertyKind::Enum: return PropertyAs<FEnumProperty>(Property).GetEnum();
	case EPropertyKind::Struct: return PropertyAs<FStructProperty>(Property).Struct;
	case EPropertyKind::Delegate: return PropertyAs<FDelegateProperty>(Property).SignatureFunction;
	case EPropertyKind::MulticastDelegate: return PropertyAs<FMulticastDelegateProperty>(Property).SignatureFunction;
	default: return nullptr;
	}
}

FString SpellTemplate(const TCHAR* Template, const FString& Arguments)
{
	return FString::Printf(TEXT("%s<%s>"), Template, *Arguments);
}

FString SpellPointer(const FProperty& Property, const FPropertyClassRef& Class)
{
	const FString Name = Class.GetCPPName();
	const bool bObjectPtr = Property.HasAnyPropertyFlags(CPF_TObjectPtr);
	switch (Property.GetKind())
	{
	case EPropertyKind::Object: return bObjectPtr ? SpellTemplate(TEXT("TObjectPtr"), Name) : Name + TEXT("*");
	case EPropertyKind::Class:
		if (Class != UObject::StaticClass() || (Property.HasAnyPropertyFlags(CPF_UObjectWrapper) && !bObjectPtr))
		{
			return SpellTemplate(TEXT("TSubclassOf"), Name);
		}
		return bObjectPtr ? TEXT("TObjectPtr<UClass>") : TEXT("UClass*");
	case EPropertyKind::Interface: return SpellTemplate(TEXT("TScriptInterface"), TEXT("I") + Name.RightChop(1));
	default: return SpellTemplate(CppNameOfKind(Property.GetKind()), Name);
	}
}

FString SpellNamedType(const FProperty& Property, const UField& Type)
{
	if (const UEnum* Enum = Cast<UEnum>(&Type))
	{
		return Property.IsA<FByteProperty>() ? SpellTemplate(TEXT("TEnumAsByte"), Enum->CppType) : Enum->CppType;
	}
	if (const UScriptStruct* Struct = Cast<UScriptStruct>(&Type))
	{
		return Struct->GetStructCPPName();
	}
	FString Name = TEXT("F") + Type.GetName();
	Name.RemoveFromEnd(TEXT("__DelegateSignature"));
	return Name;
}

const TCHAR* SpellContainer(const FContainerProperty& Container)
{
	// In the order of EStdContainer.
	static constexpr const TCHAR* Standard[] = {"std::vector", "std::array", "std::optional", "std::set",
		"std::unordered_set", "std::map", "std::unordered_map"};
	const FContainerOps* Ops = Container.GetContainerOps();
	return Ops ? Standard[int32(Ops->Form)] : CppNameOfKind(Container.GetKind());
}

FString SpellElements(const FContainerProperty& Container)
{
	FString Arguments = Container.GetFirstInner()->GetCPPType();
	if (const FProperty* Second = Container.GetSecondInner())
	{
		Arguments += TEXT(",") + Second->GetCPPType();
	}
	if (const auto* Array = CastField<FArrayProperty>(&Container); Array && Array->IsFixedSize())
	{
		Arguments.Appendf(TEXT(",%d"), Array->ElementSize / Array->Inner->ElementSize);
	}
	return SpellTemplate(TEXT(""), Arguments);
}

bool AreSameContainers(const FContainerProperty& A, const FContainerProperty& B)
{
	// Each shared library has its own copy of a standard container's table, so different addresses settle nothing.
	const FContainerOps* OpsA = A.GetContainerOps();
	const FContainerOps* OpsB = B.GetContainerOps();
	const bool bSameTemplate = OpsA == OpsB
		|| (OpsA && OpsB && OpsA->Form == OpsB->Form && OpsA->Size == OpsB->Size && OpsA->bDefaultPolicies
			&& OpsB->bDefaultPolicies);
	return bSameTemplate && A.GetFirstInner()->SameType(B.GetFirstInner())
		&& (!A.GetSecondInner() || A.GetSecondInner()->SameType(B.GetSecondInner()));
}
}
}

FString FProperty::GetCPPType(FString* ExtendedType, uint32) const
{
	using namespace ZConstruct::Detail;
	if (const auto* Container = CastField<FContainerProperty>(this))
	{
		if (!ExtendedType)
		{
			return SpellContainer(*Container) + SpellElements(*Container);
		}
		*ExtendedType = SpellElements(*Container);
		return SpellContainer(*Container);
	}
	if (const FPropertyClassRef* Class = FindNamedClass(*this))
	{
		return SpellPointer(*this, *Class);
	}
	if (const UField* Type = FindNamedType(*this))
	{
		return SpellNamedType(*this, *Type);
	}
	checkf(Kind < EPropertyKind::Struct, TEXT("%s has not been given its type"), *GetPathName());
	return AsBitField(*this) ? TEXT("uint8") : Kind == EPropertyKind::Enum ? TEXT("enum") : CppNameOfKind(Kind);
}

bool FProperty::SameType(const FProperty* Other) const
{
	using namespace ZConstruct::Detail;
	if (!Other || Kind != Other->Kind)
	{
		return false;
	}
	if (const auto* Container = CastField<FContainerProperty>(this))
	{
		return AreSameContainers(*Container, PropertyAs<FContainerProperty>(*Other));
	}
	if (const auto* Bool = CastField<FBoolProperty>(this))
	{
		return Bool->GetFieldMask() == PropertyAs<FBoolProperty>(*Other).GetFieldMask();
	}
	const FPropertyClassRef* Class = FindNamedClass(*this);
	return Class ? Class->IsSameAs(*FindNamedClass(*Other)) : FindNamedType(*this) == FindNamedType(*Other);
}
