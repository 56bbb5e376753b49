#include "Typed/ValueType.h"

#include "PropertyKindTable.h"
#include "PropertyQueries.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
FStringView WithoutNamespaces(FStringView Name)
{
	const int32 Colons = Name.FindLast("::");
	return Colons == INDEX_NONE ? Name : Name.RightChop(Colons + 2);
}

/** The class of a pointer whose pointee C++ has only seen declared. */
const UClass* FindDeclaredClass(const char* Spelling)
{
	const FStringView Name = WithoutNamespaces(TypeNameIn(Spelling));
	const UClass* Class = FindFirstObject<UClass>(Name);
	return Class && CppNameOf(Class).Equals(Name) ? Class : nullptr;
}

FString DelegateNameOf(const FProperty* Property)
{
	const auto* Single = CastField<FDelegateProperty>(Property);
	FString Name = GetNameSafe(
		Single ? Single->SignatureFunction : CastFieldChecked<FMulticastDelegateProperty>(Property)->SignatureFunction);
	Name.RemoveFromEnd("__DelegateSignature");
	return "F" + Name;
}

bool IsPointerViewableAs(const FValueType& From, const FValueType& To)
{
	if (From.Kind == EPropertyKind::Class && To.Kind == EPropertyKind::Object)
	{
		return UClass::StaticClass()->IsChildOf(To.Struct);
	}
	if (From.Kind != To.Kind)
	{
		return false;
	}
	if (!From.Struct || !To.Struct)
	{
		return From.GetLeafName().Equals(To.GetLeafName());
	}
	// The address of an interface within an object need not be that of its parent interface.
	return From.Kind == EPropertyKind::Interface ? From.Struct == To.Struct : From.Struct->IsChildOf(To.Struct);
}

bool AreInnersRelated(const FValueType& A, const FValueType& B, bool (*Relation)(const FValueType&, const FValueType&))
{
	return Relation(A.GetInner(0), B.GetInner(0))
		&& (A.Kind != EPropertyKind::Map || Relation(A.GetInner(1), B.GetInner(1)));
}

/** Whether a value of this form has the bytes of a property's. */
bool IsStorable(ECppForm Form)
{
	return Form != ECppForm::Opaque && Form != ECppForm::TextView && Form != ECppForm::Null;
}
}

FValueType::FValueType(const FProperty* InProperty)
	: Kind(InProperty->GetKind())
	, Property(InProperty)
{
	if (Kind == EPropertyKind::Byte)
	{
		Enum = static_cast<const FByteProperty*>(Property)->Enum;
		Kind = Enum ? EPropertyKind::Enum : Kind;
		Form = Enum ? ECppForm::Wrapped : Form;
	}
	else if (Kind == EPropertyKind::Enum)
	{
		Enum = static_cast<const FEnumProperty*>(Property)->GetEnum();
		Storage = static_cast<const FEnumProperty*>(Property)->GetUnderlyingProperty()->GetKind();
	}
	else if (Kind == EPropertyKind::Struct)
	{
		Struct = static_cast<const FStructProperty*>(Property)->Struct;
	}
	else if (IsPointer())
	{
		DescribePointerProperty();
	}
	else if (IsContainer())
	{
		if (const FContainerOps* Ops = static_cast<const FContainerProperty*>(Property)->GetContainerOps())
		{
			Form = Ops->bDefaultPolicies ? ECppForm::Standard : ECppForm::Opaque;
			StdContainer = Ops->Form;
			StdSize = Ops->Size;
		}
	}
}

void FValueType::DescribePointerProperty()
{
	Struct = FindNamedClass(*Property)->Get();
	if (Kind == EPropertyKind::Class && Struct == UObject::StaticClass()
		&& (Property->HasAnyPropertyFlags(CPF_TObjectPtr) || !Property->HasAnyPropertyFlags(CPF_UObjectWrapper)))
	{
		Kind = EPropertyKind::Object; // To C++, UClass* is a pointer like any other.
		Struct = UClass::StaticClass();
	}
	if (Kind == EPropertyKind::Class
		|| (Kind == EPropertyKind::Object && Property->HasAnyPropertyFlags(CPF_TObjectPtr)))
	{
		Form = ECppForm::Wrapped;
	}
}

FValueType::FValueType(const FCppType& InCpp)
	: Kind(InCpp.Kind)
	, Form(InCpp.Form)
	, Storage(InCpp.Storage)
	, StdContainer(InCpp.StdContainer)
	, StdSize(InCpp.StdSize)
	, Cpp(&InCpp)
{
	if (Kind == EPropertyKind::Struct && Form != ECppForm::Opaque)
	{
		Struct = Cpp->Type.Struct();
	}
	else if (IsPointer() && Form != ECppForm::Null)
	{
		Struct = Cpp->Type.Class ? Cpp->Type.Class() : FindDeclaredClass(Cpp->Spelling);
	}
}

FValueType FValueType::GetInner(int32 Index) const
{
	if (Cpp)
	{
		return *Cpp->Inner[Index];
	}
	const auto* Container = static_cast<const FContainerProperty*>(Property);
	return Index == 0 ? Container->GetFirstInner() : Container->GetSecondInner();
}

FString FValueType::GetLeafName() const
{
	if (Kind == EPropertyKind::Enum)
	{
		return Enum ? Enum->CppType : FString(TypeNameIn(Cpp->Spelling));
	}
	FString Name = Cpp ? FString(TypeNameIn(Cpp->Spelling))
		: IsPointer()  ? FindNamedClass(*Property)->GetCPPName()
					   : DelegateNameOf(Property);
	Name = WithoutNamespaces(Name);
	if (Kind == EPropertyKind::Interface && !Name.IsEmpty())
	{
		Name[0] = 'I'; // Either half of the pair may have been named.
	}
	return Name;
}

FString FValueType::ToString() const
{
	if (Property)
	{
		return Property->GetCPPType();
	}
	if (Form == ECppForm::Null || Form == ECppForm::TextView)
	{
		return Form == ECppForm::Null ? "nullptr" : "a string";
	}
	if (Form == ECppForm::Opaque || Form == ECppForm::Standard)
	{
		return FString(TypeNameIn(Cpp->Spelling));
	}
	if (Kind == EPropertyKind::Struct)
	{
		return CppNameOf(Struct);
	}
	if (Kind == EPropertyKind::Object && Form == ECppForm::Plain)
	{
		return GetLeafName() + "*";
	}

	const FString Text = CppNameOfKind(Kind);
	if (IsContainer())
	{
		return Text + "<" + GetInner(0).ToString()
			+ (Kind == EPropertyKind::Map ? ", " + GetInner(1).ToString() : FString()) + ">";
	}
	return IsPointer() ? Text + "<" + GetLeafName() + ">" : Text.IsEmpty() ? GetLeafName() : Text;
}

bool IsViewableAs(const FValueType& From, const FValueType& To)
{
	if (!IsStorable(From.Form) || !IsStorable(To.Form))
	{
		return false;
	}
	if (From.IsPointer())
	{
		return IsPointerViewableAs(From, To);
	}
	if (From.Kind != To.Kind)
	{
		return false;
	}
	switch (From.Kind)
	{
	case EPropertyKind::Enum: return From.Storage == To.Storage && IsSameEnum(From, To);
	case EPropertyKind::Struct: return From.Struct == To.Struct;
	case EPropertyKind::Delegate:
	case EPropertyKind::MulticastDelegate: return From.GetLeafName().Equals(To.GetLeafName());
	default:
		return !From.IsContainer()
			|| (From.Form == To.Form && From.StdContainer == To.StdContainer && From.StdSize == To.StdSize
				&& AreInnersRelated(From, To, IsViewableAs));
	}
}

bool HaveSameValues(const FValueType& A, const FValueType& B)
{
	return IsViewableAs(A, B) && IsViewableAs(B, A);
}

bool IsSameType(const FValueType& A, const FValueType& B)
{
	return A.Form == B.Form && HaveSameValues(A, B) && (!A.IsContainer() || AreInnersRelated(A, B, IsSameType));
}

bool IsSameEnum(const FValueType& A, const FValueType& B)
{
	if (A.Kind != EPropertyKind::Enum || B.Kind != EPropertyKind::Enum)
	{
		return false;
	}
	const UEnum* Enum = A.Enum ? A.Enum : B.Enum;
	const char* Spelling = (A.Cpp ? A.Cpp : B.Cpp)->Spelling;
	const FStringView Name = TypeNameIn(Spelling);

	// FindEnumSlot ends the program for an enum that is no UENUM, so it only settles the doubtful cases.
	return Enum->CppType.Equals(Name) || (MayNameSameType(Enum->CppType, Name) && *FindEnumSlot(Spelling) == Enum);
}

FString CppNameOf(const UStruct* Type)
{
	return Type->GetPrefixCPP() + Type->GetName();
}
}
