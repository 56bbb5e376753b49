#pragma once

#include "UObject/Property.h"

/** A bool or a one-bit field. The address of a field's value is that of its byte, whose other bits are left alone. */
class COREUOBJECT_API FBoolProperty : public FProperty
{
	ZC_PROPERTY_BODY(FBoolProperty, FProperty)

public:
	using TCppType = bool;

	bool IsNativeBool() const { return FieldMask == NativeMask; }

	/** The bits of the byte that belong to this property, and the bit that is set for true. */
	uint8 GetFieldMask() const { return FieldMask; }
	uint8 GetByteMask() const { return IsNativeBool() ? 1 : FieldMask; }

	/** Makes this a one-bit field. Call it before Link. */
	void SetFieldMask(uint8 Mask) { FieldMask = Mask; }

	bool GetPropertyValue(const void* Value) const { return (*static_cast<const uint8*>(Value) & FieldMask) != 0; }
	bool GetOptionalPropertyValue(const void* Value) const { return Value && GetPropertyValue(Value); }
	static bool GetDefaultPropertyValue() { return false; }

	void SetPropertyValue(void* Dest, bool bValue) const
	{
		uint8& Byte = *static_cast<uint8*>(Dest);
		Byte = IsNativeBool() ? uint8(bValue) : uint8((Byte & ~FieldMask) | (bValue ? FieldMask : 0));
	}

	bool GetPropertyValue_InContainer(const void* Container, int32 ArrayIndex = 0) const
	{
		return GetPropertyValue(ContainerPtrToValuePtr<void>(Container, ArrayIndex));
	}
	void SetPropertyValue_InContainer(void* Container, bool bValue, int32 ArrayIndex = 0) const
	{
		SetPropertyValue(ContainerPtrToValuePtr<void>(Container, ArrayIndex), bValue);
	}

protected:
	FValueTraits LinkInternal() override;
	void InitializeInternal(void* Dest) const override;
	void CopyInternal(void* Dest, const void* Source) const override;
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
	uint32 HashInternal(const void* Value) const override;

private:
	static constexpr uint8 NativeMask = 0xFF;

	uint8 FieldMask = NativeMask;
};
