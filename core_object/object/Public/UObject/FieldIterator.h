#pragma once

#include "UObject/Property.h"

/** Which fields a TFieldIterator visits, besides those that the type itself declares. */
enum class EFieldIterationFlags : uint8
{
	None = 0,
	IncludeSuper = 1,
	IncludeDeprecated = 2,
	IncludeInterfaces = 4, // The functions of the interfaces that a class implements.
	IncludeAll = IncludeSuper | IncludeDeprecated | IncludeInterfaces,
	Default = IncludeSuper | IncludeDeprecated,
};
ENUM_CLASS_FLAGS(EFieldIterationFlags)

/** The same choices, one at a time. */
namespace EFieldIteratorFlags
{
enum SuperClassFlags : uint8
{
	ExcludeSuper = 0,
	IncludeSuper = uint8(EFieldIterationFlags::IncludeSuper),
};
enum DeprecatedPropertyFlags : uint8
{
	ExcludeDeprecated = 0,
	IncludeDeprecated = uint8(EFieldIterationFlags::IncludeDeprecated),
};
enum InterfaceClassFlags : uint8
{
	ExcludeInterfaces = 0,
	IncludeInterfaces = uint8(EFieldIterationFlags::IncludeInterfaces),
};
}

/**
 * Visits a type's properties or functions of class T: its own in the order declared, then its parent's.
 *   for (TFieldIterator<FProperty> It(Class); It; ++It)
 */
template <class T>
class TFieldIterator
{
	static constexpr bool bProperties = ZConstruct::Detail::CField<T>;
	using FBase = std::conditional_t<bProperties, FField, UField>;

public:
	explicit TFieldIterator(const UStruct* InStruct, EFieldIterationFlags InFlags = EFieldIterationFlags::Default)
		: Struct(InStruct)
		, Field(FirstOf(InStruct))
		, Flags(InFlags)
	{
		Settle();
	}

	TFieldIterator(const UStruct* InStruct, EFieldIteratorFlags::SuperClassFlags Super,
		EFieldIteratorFlags::DeprecatedPropertyFlags Deprecated = EFieldIteratorFlags::IncludeDeprecated,
		EFieldIteratorFlags::InterfaceClassFlags Interfaces = EFieldIteratorFlags::ExcludeInterfaces)
		: TFieldIterator(InStruct, EFieldIterationFlags(uint8(Super) | uint8(Deprecated) | uint8(Interfaces)))
	{
	}

	explicit operator bool() const { return Field != nullptr; }
	bool operator==(const TFieldIterator& Other) const { return Field == Other.Field; }
	T* operator*() const { return static_cast<T*>(Field); }
	T* operator->() const { return **this; }

	TFieldIterator& operator++()
	{
		Field = Field->Next;
		Settle();
		return *this;
	}

	/** The type whose fields are being visited now. */
	const UStruct* GetStruct() const { return Struct; }

private:
	static FBase* FirstOf(const UStruct* Type)
	{
		if constexpr (bProperties)
		{
			return Type ? Type->ChildProperties : nullptr;
		}
		else
		{
			return Type ? Type->Children : nullptr;
		}
	}

	bool IsWanted() const
	{
		if constexpr (bProperties)
		{
			if (!EnumHasAnyFlags(Flags, EFieldIterationFlags::IncludeDeprecated)
				&& static_cast<FProperty*>(Field)->HasAnyPropertyFlags(CPF_Deprecated))
			{
				return false;
			}
		}
		return Field->template IsA<std::remove_const_t<T>>();
	}

	void MoveToNextList()
	{
		const UClass* Class =
			EnumHasAnyFlags(Flags, EFieldIterationFlags::IncludeInterfaces) ? Cast<UClass>(Struct) : nullptr;
		if (Class && NextInterface < Class->Interfaces.Num())
		{
			Field = FirstOf(Class->Interfaces[NextInterface++].Class);
			return;
		}
		NextInterface = 0;
		Struct = EnumHasAnyFlags(Flags, EFieldIterationFlags::IncludeSuper) ? Struct->GetSuperStruct() : nullptr;
		Field = FirstOf(Struct);
	}

	void Settle()
	{
		while (Struct && !(Field && IsWanted()))
		{
			if (Field)
			{
				Field = Field->Next;
			}
			else
			{
				MoveToNextList();
			}
		}
	}

	const UStruct* Struct;
	FBase* Field;
	int32 NextInterface = 0;
	EFieldIterationFlags Flags;
};

/**
 * TFieldIterator for a range-based loop, with the same arguments: `for (FProperty* P : TFieldRange<FProperty>(Class))`
 */
template <class T>
class TFieldRange
{
public:
	template <class... TFlags>
	explicit TFieldRange(const UStruct* Struct, TFlags... Flags)
		: First(Struct, Flags...)
	{
	}

	TFieldIterator<T> begin() const { return First; }
	TFieldIterator<T> end() const { return TFieldIterator<T>(nullptr); }

private:
	TFieldIterator<T> First;
};

namespace ZConstruct::Detail
{
template <class T>
T* FindFieldByName(const UStruct* Owner, FName Name, EFieldIterationFlags Flags)
{
	TFieldIterator<T> It(Owner, Flags);
	while (It && It->GetFName() != Name)
	{
		++It;
	}
	return *It;
}
}

/** The property of this name if it is a T, or null. */
template <class T = FProperty>
T* FindFProperty(const UStruct* Owner, FName Name, EFieldIterationFlags Flags = EFieldIterationFlags::Default)
{
	if (Owner && EnumHasAllFlags(Flags, EFieldIterationFlags::Default))
	{
		return CastField<T>(Owner->FindPropertyByName(Name));
	}
	return ZConstruct::Detail::FindFieldByName<T>(Owner, Name, Flags);
}

/** The function of this name, or null. */
template <class T = UField>
T* FindUField(const UStruct* Owner, FName Name, EFieldIterationFlags Flags = EFieldIterationFlags::Default)
{
	return ZConstruct::Detail::FindFieldByName<T>(Owner, Name, Flags);
}

/** The property or else the function of this name. Not valid if there is neither. */
inline FFieldVariant FindUFieldOrFProperty(
	const UStruct* Owner, FName Name, EFieldIterationFlags Flags = EFieldIterationFlags::Default)
{
	const FField* Property = FindFProperty(Owner, Name, Flags);
	return Property ? FFieldVariant(Property) : FFieldVariant(FindUField(Owner, Name, Flags));
}

/** As FindFProperty, but ends the program if there is none. */
template <class T = FProperty>
T* FindFieldChecked(const UStruct* Owner, FName Name)
{
	FProperty* Found = FindFProperty(Owner, Name);
	checkf(Found, TEXT("%s has no property named %s"), *GetNameSafe(Owner), *Name.ToString());
	return CastFieldChecked<T>(Found);
}
