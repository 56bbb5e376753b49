#pragma once

#include "StructUtils/InstancedStruct.h"

namespace ZConstruct::Detail
{
/** What all views have. TByte is uint8 or const uint8, and TBase the type that Get gives by default. */
template <class TByte, class TBase>
struct TStructViewBase
{
	template <class T>
	using TViewed = std::conditional_t<std::is_const_v<TByte>, const T, T>;

	TStructViewBase() = default;
	TStructViewBase(const UScriptStruct* InType, TByte* InMemory = nullptr) { SetStructData(InType, InMemory); }

	void SetStructData(const UScriptStruct* InType, TByte* InMemory)
	{
		Type = InType;
		Memory = InMemory;
	}
	void Reset() { SetStructData(nullptr, nullptr); }
	bool IsValid() const { return Type && Memory; }
	const UScriptStruct* GetScriptStruct() const { return Type; }
	TByte* GetMemory() const { return Memory; }

	/** Unless the value is a T or derives from it, GetPtr gives null and Get ends the program. */
	template <class T = TBase>
	TViewed<T>& Get() const
	{
		return *CastStruct<T>(Memory ? Type : nullptr, Memory, true);
	}
	template <class T = TBase>
	TViewed<T>* GetPtr() const
	{
		return CastStruct<T>(Type, Memory, false);
	}

	/** Whether both view the same value, not equal ones. */
	template <class TOtherByte, class TOtherBase>
	bool operator==(const TStructViewBase<TOtherByte, TOtherBase>& Other) const
	{
		return Type == Other.GetScriptStruct() && Memory == Other.GetMemory();
	}

protected:
	template <class T>
	void View(T& Value)
	{
		SetStructData(TBaseStructure<std::remove_cv_t<T>>::Get(), reinterpret_cast<TByte*>(&Value));
	}

private:
	const UScriptStruct* Type = nullptr;
	TByte* Memory = nullptr;
};
}

/** Refers to a value of any reflected struct that someone else owns. Pass it by value. */
struct FStructView : ZConstruct::Detail::TStructViewBase<uint8, void>
{
	using TStructViewBase::TStructViewBase;
	FStructView(FInstancedStruct& Instance)
		: TStructViewBase(Instance.GetScriptStruct(), Instance.GetMutableMemory())
	{
	}

	template <class T>
	static FStructView Make(T& Value)
	{
		FStructView Result;
		Result.View(Value);
		return Result;
	}
};

/** An FStructView that cannot change the value. */
struct FConstStructView : ZConstruct::Detail::TStructViewBase<const uint8, void>
{
	using TStructViewBase::TStructViewBase;
	FConstStructView(const FInstancedStruct& Instance)
		: TStructViewBase(Instance.GetScriptStruct(), Instance.GetMemory())
	{
	}

	template <class TByte, class TBase>
	FConstStructView(const ZConstruct::Detail::TStructViewBase<TByte, TBase>& Other)
		: TStructViewBase(Other.GetScriptStruct(), Other.GetMemory())
	{
	}

	template <class T>
	static FConstStructView Make(const T& Value)
	{
		FConstStructView Result;
		Result.View(Value);
		return Result;
	}
};

/** A view of a TBase, or of a struct that derives from it. */
template <class TBase>
struct TStructView : ZConstruct::Detail::TStructViewBase<uint8, TBase>
{
	TStructView() = default;

	template <class T>
		requires std::is_base_of_v<TBase, T>
	TStructView(T& Value)
	{
		this->View(Value);
	}

	template <class T>
		requires std::is_base_of_v<TBase, T>
	TStructView(TInstancedStruct<T>& Instance)
	{
		this->SetStructData(Instance.GetScriptStruct(), Instance.GetMutableMemory());
	}

	TBase* operator->() const { return &this->Get(); }
};

/** A TStructView that cannot change the value. */
template <class TBase>
struct TConstStructView : ZConstruct::Detail::TStructViewBase<const uint8, TBase>
{
	TConstStructView() = default;

	template <class T>
		requires std::is_base_of_v<TBase, T>
	TConstStructView(const T& Value)
	{
		this->View(Value);
	}

	template <template <class> class THolder, class T>
		requires(std::is_base_of_v<TBase, T> && requires(const THolder<T>& Holder) { Holder.GetScriptStruct(); })
	TConstStructView(const THolder<T>& Holder)
	{
		this->SetStructData(Holder.GetScriptStruct(), Holder.GetMemory());
	}

	const TBase* operator->() const { return &this->Get(); }
};
