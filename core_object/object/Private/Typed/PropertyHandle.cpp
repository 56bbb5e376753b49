#include "UObject/PropertyHandle.h"

#include "Typed/PathWalker.h"
#include "UObject/CollectionBlock.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
/** Fills in all but DirectOwner. */
FStatus FollowMembers(FPropertyBinding& Binding, const UStruct* Type, FStringView Path)
{
	const int32 NameLength = WordLength(Path, ".[");
	const TResult<const FProperty*> Member = FindMember(Type, Path.Left(NameLength).TrimStartAndEnd());
	if (!Member)
	{
		return Member.GetStatus();
	}
	Binding.Owner = Binding.Owner ? Binding.Owner : Member->GetOwnerStruct();
	Binding.Property = *Member;
	Binding.Offset += Member->GetOffset_ForInternal();

	Path.RemovePrefix(NameLength);
	if (Path.IsEmpty() && Member->ArrayDim == 1)
	{
		return FStatus::Ok();
	}
	const auto* Struct = CastField<FStructProperty>(*Member);
	if (!Struct || Struct->ArrayDim > 1 || Struct->HasSetterOrGetter() || !Path.StartsWith('.'))
	{
		return FStatus::Errorf("a handle reaches only into structs without accessors, and '%s' is not one. Use "
							   "GetPropertyValue and SetPropertyValue.",
			*Member->GetName());
	}
	return FollowMembers(Binding, Struct->Struct, Path.RightChop(1));
}

FStatus CheckHandleOwner(const FPropertyBinding& Binding, const UStruct* Type)
{
	if (!Type)
	{
		return FStatus::Error("the object is null.");
	}
	return Type->IsChildOf(Binding.Owner)
		? FStatus::Ok()
		: FStatus::Errorf("expected a %s, but got a %s.", *CppNameOf(Binding.Owner), *CppNameOf(Type));
}

/** Runs Use on the object or struct that directly holds the property, once the owner is known to be right. */
template <bool bConst, class TUse>
FStatus UseHandle(const FPropertyBinding& Binding, TPropertyOwner<bConst> Owner, const TCHAR* Verb, TUse Use)
{
	if (!Binding.Property)
	{
		return FStatus::Errorf("Cannot %s a property: the handle is empty.", Verb);
	}
	FStatus Status = CheckHandleOwner(Binding, Owner.Type);
	if (Status)
	{
		const FCollectionBlock Block;
		uint8* Start = const_cast<uint8*>(static_cast<const uint8*>(Owner.Address));
		Status = Use(Start + Binding.Offset - Binding.Property->GetOffset_ForInternal());
	}
	return Status ? MoveTemp(Status)
				  : Status.WithContext(FString::Printf("Cannot %s '%s'", Verb, *Binding.Property->GetName()));
}
}

TResult<FPropertyBinding> FPropertyBinding::Find(const UStruct* Owner, FStringView Path, const FCppType& Type)
{
	FPropertyBinding Binding;
	FStatus Status = Owner ? FollowMembers(Binding, Owner, Path) : FStatus::Error("the class is null.");
	if (Status && !AlwaysConverts(Type, Binding.Property))
	{
		Status =
			FStatus::Errorf("its type is %s, not %s.", *Binding.Property->GetCPPType(), *FValueType(Type).ToString());
	}
	if (!Status)
	{
		return Status.WithContext(FString::Printf("Cannot make a handle to '%s'", *FString(Path)));
	}

	const auto* Bool = CastField<FBoolProperty>(Binding.Property);
	if (IsSameType(Type, Binding.Property) && !Binding.Property->HasSetterOrGetter() && (!Bool || Bool->IsNativeBool()))
	{
		Binding.DirectOwner = Owner;
	}
	return Binding;
}

FStatus FPropertyBinding::Read(FConstPropertyOwner Source, const FCppType& Type, void* OutValue) const
{
	return UseHandle(*this, Source, "get",
		[&](void* Container)
		{
			if (!Property->HasGetter())
			{
				return ConvertValue(Type, OutValue, Property, Property->ContainerPtrToValuePtr<void>(Container));
			}
			if (Type.Kind == EPropertyKind::Bool) // Accessors take a one-bit field as a whole bool.
			{
				Property->GetValue_InContainer(Container, OutValue);
				return FStatus::Ok();
			}
			const FScopedPropertyValue Copy(Property);
			Property->GetValue_InContainer(Container, Copy.Get());
			return ConvertValue(Type, OutValue, Property, Copy.Get());
		});
}

FStatus FPropertyBinding::Write(FPropertyOwner Target, const FCppType& Type, const void* Value) const
{
	return UseHandle(*this, Target, "set",
		[&](void* Container)
		{
			if (Type.Kind == EPropertyKind::Bool)
			{
				Property->SetValue_InContainer(Container, Value);
				return FStatus::Ok();
			}
			const FScopedPropertyValue Copy(Property);
			FStatus Status = ConvertValue(Property, Copy.Get(), Type, Value);
			if (Status)
			{
				Property->SetValue_InContainer(Container, Copy.Get());
			}
			return Status;
		});
}
}
