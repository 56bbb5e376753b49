#pragma once

#include "UObject/Property.h"

/** The base of the properties whose values all have the C++ type T. It adds typed access to them. */
template <class T, class TBase>
class COREUOBJECT_API TProperty : public TBase
{
public:
	using TBase::TBase;
	using TCppType = T;

	static const T* GetPropertyValuePtr(const void* Value) { return static_cast<const T*>(Value); }
	static T* GetPropertyValuePtr(void* Value) { return static_cast<T*>(Value); }
	static const T& GetPropertyValue(const void* Value) { return *GetPropertyValuePtr(Value); }
	static void SetPropertyValue(void* Dest, const T& Value) { *GetPropertyValuePtr(Dest) = Value; }
	static T GetDefaultPropertyValue() { return T(); }
	static T GetOptionalPropertyValue(const void* Value) { return Value ? GetPropertyValue(Value) : T(); }

	const T* GetPropertyValuePtr_InContainer(const void* Container, int32 ArrayIndex = 0) const
	{
		return this->template ContainerPtrToValuePtr<T>(Container, ArrayIndex);
	}
	T* GetPropertyValuePtr_InContainer(void* Container, int32 ArrayIndex = 0) const
	{
		return this->template ContainerPtrToValuePtr<T>(Container, ArrayIndex);
	}

	/** These two reach the member itself. GetValue_InContainer and SetValue_InContainer use its getter and setter. */
	const T& GetPropertyValue_InContainer(const void* Container, int32 ArrayIndex = 0) const
	{
		return *GetPropertyValuePtr_InContainer(Container, ArrayIndex);
	}
	void SetPropertyValue_InContainer(void* Container, const T& Value, int32 ArrayIndex = 0) const
	{
		*GetPropertyValuePtr_InContainer(Container, ArrayIndex) = Value;
	}

	void SetValue_InContainer(void* Container, const T& Value) const
	{
		checkf(this->ArrayDim == 1, TEXT("%s is a static array: set one element"), *this->GetPathName());
		FProperty::SetValue_InContainer(Container, &Value);
	}

protected:
	static constexpr bool bHashable = requires(const T& Value) { GetTypeHash(Value); };

	FProperty::FValueTraits LinkInternal() override
	{
		// An object pointer is copied by assignment, which is where the collector watches.
		constexpr bool bStrongReference =
			requires(T& Value) { Value.GetObjectRef(); } || __is_same(T, TObjectPtr<UObject>);
		constexpr bool bStdString = requires { T::npos; };
		constexpr bool bNoDestructor = ZC_IS_TRIVIALLY_DESTRUCTIBLE(T);
		constexpr EPropertyFlags Flags = (bNoDestructor ? CPF_NoDestructor : CPF_None)
			| (bStdString ? CPF_None : CPF_ZeroConstructor)
			| (__is_trivially_copyable(T) && !bStrongReference ? CPF_IsPlainOldData : CPF_None)
			| (bHashable ? CPF_HasGetValueTypeHash : CPF_None);
		return {sizeof(T), alignof(T), Flags, TIsTriviallyRelocatable<T>::Value};
	}

	void InitializeInternal(void* Dest) const override { ::new (Dest) T(); }
	void DestroyInternal(void* Value) const override { GetPropertyValuePtr(Value)->~T(); }
	void CopyInternal(void* Dest, const void* Source) const override
	{
		SetPropertyValue(Dest, GetPropertyValue(Source));
	}
	void RelocateInternal(void* Dest, void* Source) const override
	{
		ZConstruct::Detail::RelocateElement<T>(nullptr, Dest, Source);
	}

	bool IdenticalInternal(const void* A, const void* B, uint32) const override
	{
		if constexpr (requires(const T& Value) { Value.IdenticalTo(Value); })
		{
			return GetPropertyValue(A).IdenticalTo(GetPropertyValue(B));
		}
		else
		{
			return GetPropertyValue(A) == GetPropertyValue(B);
		}
	}

	uint32 HashInternal(const void* Value) const override
	{
		if constexpr (bHashable)
		{
			return GetTypeHash(GetPropertyValue(Value));
		}
		else
		{
			return FProperty::HashInternal(Value);
		}
	}
};
