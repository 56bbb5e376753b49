#pragma once

#include "UObject/TypedProperty.h"

/** Any integer or floating-point property. Ask IsInteger or IsFloatingPoint, then use the functions of that sort. */
class COREUOBJECT_API FNumericProperty : public FProperty
{
	ZC_FIELD_BODY(FNumericProperty, FProperty)

public:
	bool IsFloatingPoint() const { return GetKind() == EPropertyKind::Float || GetKind() == EPropertyKind::Double; }
	bool IsInteger() const { return !IsFloatingPoint(); }
	bool IsUnsigned() const { return GetKind() >= EPropertyKind::Byte && GetKind() <= EPropertyKind::UInt64; }

	/** The enum of a TEnumAsByte, or null. */
	UEnum* GetIntPropertyEnum() const;
	bool IsEnum() const { return GetIntPropertyEnum() != nullptr; }

	/** These convert as a C++ cast would. Ask CanHoldValue first if the number may not fit. */
	int64 GetSignedIntPropertyValue(const void* Value) const;
	uint64 GetUnsignedIntPropertyValue(const void* Value) const { return GetSignedIntPropertyValue(Value); }
	int64 GetSignedIntPropertyValue_InContainer(const void* Container) const
	{
		return GetSignedIntPropertyValue(ContainerPtrToValuePtr<void>(Container));
	}
	uint64 GetUnsignedIntPropertyValue_InContainer(const void* Container) const
	{
		return GetSignedIntPropertyValue_InContainer(Container);
	}
	void SetIntPropertyValue(void* Dest, int64 Value) const;

	double GetFloatingPointPropertyValue(const void* Value) const;
	void SetFloatingPointPropertyValue(void* Dest, double Value) const;

	/** Whether storing the number and reading it back gives the same number. */
	template <class T>
	bool CanHoldValue(T Value) const
	{
		return CanHoldExactly(static_cast<long double>(Value));
	}

	/** The number in its text form. Text that is no number of this type is logged, and changes nothing. */
	FString GetNumericPropertyValueToString(const void* Value) const;
	void SetNumericPropertyValueFromString(void* Dest, const TCHAR* Text) const { ImportText_Direct(Text, Dest); }

private:
	bool CanHoldExactly(long double Value) const;
};

/** A uint8, or a TEnumAsByte. */
class COREUOBJECT_API FByteProperty : public TProperty<uint8, FNumericProperty>
{
	ZC_PROPERTY_BODY(FByteProperty, TProperty<uint8, FNumericProperty>)

public:
	/** Null for a plain uint8. */
	TObjectPtr<UEnum> Enum;
};

/** An int8. */
class COREUOBJECT_API FInt8Property : public TProperty<int8, FNumericProperty>
{
	ZC_PROPERTY_BODY(FInt8Property, TProperty<int8, FNumericProperty>)
};

/** An int16. */
class COREUOBJECT_API FInt16Property : public TProperty<int16, FNumericProperty>
{
	ZC_PROPERTY_BODY(FInt16Property, TProperty<int16, FNumericProperty>)
};

/** An int32. */
class COREUOBJECT_API FIntProperty : public TProperty<int32, FNumericProperty>
{
	ZC_PROPERTY_BODY(FIntProperty, TProperty<int32, FNumericProperty>)
};

/** An int64. */
class COREUOBJECT_API FInt64Property : public TProperty<int64, FNumericProperty>
{
	ZC_PROPERTY_BODY(FInt64Property, TProperty<int64, FNumericProperty>)
};

/** A uint16. */
class COREUOBJECT_API FUInt16Property : public TProperty<uint16, FNumericProperty>
{
	ZC_PROPERTY_BODY(FUInt16Property, TProperty<uint16, FNumericProperty>)
};

/** A uint32. */
class COREUOBJECT_API FUInt32Property : public TProperty<uint32, FNumericProperty>
{
	ZC_PROPERTY_BODY(FUInt32Property, TProperty<uint32, FNumericProperty>)
};

/** A uint64. */
class COREUOBJECT_API FUInt64Property : public TProperty<uint64, FNumericProperty>
{
	ZC_PROPERTY_BODY(FUInt64Property, TProperty<uint64, FNumericProperty>)
};

/** A float. Identical takes NaN to be the same as NaN, and -0.0 to differ from 0.0. */
class COREUOBJECT_API FFloatProperty : public TProperty<float, FNumericProperty>
{
	ZC_PROPERTY_BODY(FFloatProperty, TProperty<float, FNumericProperty>)

protected:
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
};

/** A double. Identical takes NaN to be the same as NaN, and -0.0 to differ from 0.0. */
class COREUOBJECT_API FDoubleProperty : public TProperty<double, FNumericProperty>
{
	ZC_PROPERTY_BODY(FDoubleProperty, TProperty<double, FNumericProperty>)

protected:
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
};
