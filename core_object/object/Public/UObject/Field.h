#pragma once

#include "UObject/MetaDataHolder.h"
#include "UObject/Object.h"

/** One bit for each class of field. */
enum EClassCastFlags : uint64
{
	CASTCLASS_None = 0,
	CASTCLASS_FField = 1ull << 0,
	CASTCLASS_FProperty = 1ull << 1,
	CASTCLASS_FBoolProperty = 1ull << 2,
	CASTCLASS_FNumericProperty = 1ull << 3,
	CASTCLASS_FInt8Property = 1ull << 4,
	CASTCLASS_FInt16Property = 1ull << 5,
	CASTCLASS_FIntProperty = 1ull << 6,
	CASTCLASS_FInt64Property = 1ull << 7,
	CASTCLASS_FByteProperty = 1ull << 8,
	CASTCLASS_FUInt16Property = 1ull << 9,
	CASTCLASS_FUInt32Property = 1ull << 10,
	CASTCLASS_FUInt64Property = 1ull << 11,
	CASTCLASS_FFloatProperty = 1ull << 12,
	CASTCLASS_FDoubleProperty = 1ull << 13,
	CASTCLASS_FEnumProperty = 1ull << 14,
	CASTCLASS_FStrProperty = 1ull << 15,
	CASTCLASS_FStdStringProperty = 1ull << 16,
	CASTCLASS_FNameProperty = 1ull << 17,
	CASTCLASS_FTextProperty = 1ull << 18,
	CASTCLASS_FStructProperty = 1ull << 19,
	CASTCLASS_FObjectPropertyBase = 1ull << 20,
	CASTCLASS_FObjectProperty = 1ull << 21,
	CASTCLASS_FClassProperty = 1ull << 22,
	CASTCLASS_FWeakObjectProperty = 1ull << 23,
	CASTCLASS_FSoftObjectProperty = 1ull << 24,
	CASTCLASS_FSoftClassProperty = 1ull << 25,
	CASTCLASS_FInterfaceProperty = 1ull << 26,
	CASTCLASS_FDelegateProperty = 1ull << 27,
	CASTCLASS_FMulticastDelegateProperty = 1ull << 28,
	CASTCLASS_FMulticastInlineDelegateProperty = 1ull << 29,
	CASTCLASS_FContainerProperty = 1ull << 30,
	CASTCLASS_FArrayProperty = 1ull << 31,
	CASTCLASS_FSetProperty = 1ull << 32,
	CASTCLASS_FMapProperty = 1ull << 33,
	CASTCLASS_FOptionalProperty = 1ull << 34,
};
ENUM_CLASS_FLAGS(EClassCastFlags)

/** The class of a field, from FField::GetClass() or FIntProperty::StaticClass(). Fields are not objects. */
class FFieldClass
{
public:
	UE_NONCOPYABLE(FFieldClass)

	constexpr FFieldClass(const TCHAR* InCppName, uint64 InId, uint64 InCastFlags, FFieldClass* InSuperClass)
		: CppName(InCppName)
		, Id(InId)
		, CastFlags(InCastFlags)
		, SuperClass(InSuperClass)
	{
	}

	/** Without the F: "IntProperty". */
	FString GetName() const { return CppName + 1; }
	FName GetFName() const { return CppName + 1; }

	uint64 GetId() const { return Id; }
	uint64 GetCastFlags() const { return CastFlags; }
	bool HasAnyCastFlags(uint64 Flags) const { return (CastFlags & Flags) != 0; }
	bool HasAllCastFlags(uint64 Flags) const { return (CastFlags & Flags) == Flags; }
	bool IsChildOf(const FFieldClass* Base) const { return Base && HasAnyCastFlags(Base->Id); }
	FFieldClass* GetSuperClass() const { return SuperClass; }

private:
	const TCHAR* CppName;
	uint64 Id;
	uint64 CastFlags;
	FFieldClass* SuperClass;
};

/** The owner of a field: a type, or the container property whose element it describes. */
class COREUOBJECT_API FFieldVariant
{
public:
	FFieldVariant() = default;
	FFieldVariant(std::nullptr_t) {}
	FFieldVariant(const FField* Field)
		: Bits(Field ? reinterpret_cast<UPTRINT>(Field) | FieldTag : 0)
	{
	}
	FFieldVariant(const UObject* Object)
		: Bits(reinterpret_cast<UPTRINT>(Object))
	{
	}

	bool IsValid() const { return Bits != 0; }
	explicit operator bool() const { return IsValid(); }
	bool IsUObject() const { return IsValid() && !(Bits & FieldTag); }

	/** Each is null if the owner is of the other sort. */
	UObject* ToUObject() const { return IsUObject() ? reinterpret_cast<UObject*>(Bits) : nullptr; }
	FField* ToField() const { return Bits & FieldTag ? reinterpret_cast<FField*>(Bits - FieldTag) : nullptr; }

	/** The owner as a T, which is a class of object or of field, or null. */
	template <class T>
	T* Get() const;

	template <class T>
	bool IsA() const
	{
		return Get<T>() != nullptr;
	}

	FName GetFName() const;
	FString GetName() const { return GetFName().ToString(); }

	bool operator==(const FFieldVariant& Other) const = default;

private:
	static constexpr UPTRINT FieldTag = 1;

	UPTRINT Bits = 0;
};

#define ZC_FIELD_BODY(Type, ...) \
public: \
	using ThisClass = Type; \
	using Super = __VA_ARGS__; \
	using Super::Super; \
	static FFieldClass Z_FieldClass; \
	static constexpr FFieldClass* StaticClass() \
	{ \
		return &Z_FieldClass; \
	} \
	static constexpr uint64 StaticClassCastFlagsPrivate() \
	{ \
		return CASTCLASS_##Type; \
	} \
	static constexpr uint64 StaticClassCastFlags() \
	{ \
		return Super::StaticClassCastFlags() | StaticClassCastFlagsPrivate(); \
	}

/** A named member of a type, with metadata. Its owner deletes it. Every field is an FProperty. */
class COREUOBJECT_API FField : public FMetaDataHolder
{
public:
	static FFieldClass Z_FieldClass;
	static constexpr FFieldClass* StaticClass() { return &Z_FieldClass; }
	static constexpr uint64 StaticClassCastFlagsPrivate() { return CASTCLASS_FField; }
	static constexpr uint64 StaticClassCastFlags() { return CASTCLASS_FField; }

	virtual ~FField();

	FFieldClass* GetClass() const { return ClassPrivate; }
	uint64 GetCastFlags() const { return ClassPrivate->GetCastFlags(); }
	bool HasAnyCastFlags(uint64 Flags) const { return ClassPrivate->HasAnyCastFlags(Flags); }
	bool HasAllCastFlags(uint64 Flags) const { return ClassPrivate->HasAllCastFlags(Flags); }
	bool IsA(const FFieldClass* Class) const { return ClassPrivate->IsChildOf(Class); }

	template <class T>
	bool IsA() const
	{
		return HasAnyCastFlags(T::StaticClassCastFlagsPrivate());
	}

	/** The element of a container has the container's name. */
	FName GetFName() const { return NamePrivate; }
	FString GetName() const { return NamePrivate.ToString(); }
	void GetName(FString& OutName) const { OutName = GetName(); }
	FString GetAuthoredName() const { return GetName(); }

	/** "/Script/Inventory.Item:Title", and the same after the name of the field's class. */
	FString GetPathName(const UObject* StopOuter = nullptr) const;
	FString GetFullName() const;

	/** The DisplayName metadata, or else the name split into words. */
	FText GetDisplayNameText() const;

	/** The doc comment or ToolTip metadata, or else the display name. */
	FText GetToolTipText(bool bShortTooltip = false) const;

	FFieldVariant GetOwnerVariant() const { return Owner; }

	/** The direct owner if it is a T, or null. */
	template <class T>
	T* GetOwner() const
	{
		return Owner.Get<T>();
	}

	/** These look past containers, to the type or function that declares the field. */
	UObject* GetOwnerUObject() const;
	UStruct* GetOwnerStruct() const;
	UClass* GetOwnerClass() const;
	UPackage* GetOutermost() const;

	FFieldVariant Owner;

	/** The next field that the same type declares. */
	FField* Next = nullptr;

protected:
	FField(FFieldClass* InClass, FFieldVariant InOwner, FName InName)
		: Owner(InOwner)
		, ClassPrivate(InClass)
		, NamePrivate(InName)
	{
	}

private:
	FFieldClass* ClassPrivate;
	FName NamePrivate;
};

namespace ZConstruct::Detail
{
template <class T>
concept CField = __is_base_of(FField, T);

[[noreturn]] COREUOBJECT_API void CastFieldFailed(const FField* Field, const FFieldClass* Target);
}

/** Field as a TTo, or null if it is null or no TTo. */
template <class TTo, ZConstruct::Detail::CField TFrom>
FORCEINLINE ZConstruct::Detail::TCastResult<TFrom, TTo> CastField(TFrom* Field)
{
	const ZConstruct::Detail::TCastResult<TFrom, FField> Base = Field;
	return Base && Base->template IsA<TTo>() ? static_cast<ZConstruct::Detail::TCastResult<TFrom, TTo>>(Base) : nullptr;
}

/** As CastField, but ends the program, naming the field and both classes, where CastField would give null. */
template <class TTo, ZConstruct::Detail::CField TFrom>
ZConstruct::Detail::TCastResult<TFrom, TTo> CastFieldChecked(TFrom* Field)
{
	const auto Result = CastField<TTo>(Field);
	if (UNLIKELY(!Result))
	{
		ZConstruct::Detail::CastFieldFailed(Field, TTo::StaticClass());
	}
	return Result;
}

template <class TTo, ZConstruct::Detail::CField TFrom>
ZConstruct::Detail::TCastResult<TFrom, TTo> CastFieldCheckedNullAllowed(TFrom* Field)
{
	return Field ? CastFieldChecked<TTo>(Field) : nullptr;
}

/** Field if its class is exactly TTo. */
template <class TTo, ZConstruct::Detail::CField TFrom>
ZConstruct::Detail::TCastResult<TFrom, TTo> ExactCastField(TFrom* Field)
{
	return Field && Field->GetClass() == TTo::StaticClass() ? CastField<TTo>(Field) : nullptr;
}

template <class T>
T* FFieldVariant::Get() const
{
	if constexpr (ZConstruct::Detail::CField<T>)
	{
		return CastField<T>(ToField());
	}
	else
	{
		return Cast<T>(ToUObject());
	}
}
