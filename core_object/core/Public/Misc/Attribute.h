#pragma once

#include "Delegates/Delegate.h"
#include "Misc/Optional.h"

/** A value, or a function that gives it each time that it is asked for. */
template <class T>
class TAttribute
{
public:
	using FGetter = TDelegate<T()>;

	TAttribute() = default;

	template <class ValueType>
		requires(std::is_convertible_v<ValueType, T> && !std::is_same_v<std::remove_cvref_t<ValueType>, TAttribute>)
	TAttribute(ValueType&& InValue)
		: Value(Forward<ValueType>(InValue))
		, bIsSet(true)
	{
	}

	[[nodiscard]] static TAttribute Create(const FGetter& InGetter)
	{
		TAttribute Attribute;
		Attribute.Bind(InGetter);
		return Attribute;
	}

	// Each takes what the delegate's function of that name does.
#define ZC_ATTRIBUTE_BINDER(Kind) \
	template <class... ArgTypes> \
	[[nodiscard]] static TAttribute Create##Kind(ArgTypes&&... Args) \
	{ \
		return Create(FGetter::Create##Kind(Forward<ArgTypes>(Args)...)); \
	} \
	template <class... ArgTypes> \
	void Bind##Kind(ArgTypes&&... Args) \
	{ \
		Bind(FGetter::Create##Kind(Forward<ArgTypes>(Args)...)); \
	}
	ZC_ATTRIBUTE_BINDER(Lambda)
	ZC_ATTRIBUTE_BINDER(Static)
	ZC_ATTRIBUTE_BINDER(Raw)
	ZC_ATTRIBUTE_BINDER(SP)
	ZC_ATTRIBUTE_BINDER(UObject)
#undef ZC_ATTRIBUTE_BINDER

	void Bind(const FGetter& InGetter)
	{
		Getter = InGetter;
		bIsSet = true;
	}
	void Set(T NewValue) { *this = TAttribute(MoveTemp(NewValue)); }

	[[nodiscard]] bool IsSet() const { return bIsSet; }
	[[nodiscard]] bool IsBound() const { return Getter.IsBound(); }
	[[nodiscard]] const FGetter& GetBinding() const { return Getter; }

	/** Once a getter's object has died, the last value that it gave. */
	const T& Get() const { return IsBound() ? Value = Getter.Execute() : Value; }
	const T& Get(const T& IfUnset) const { return bIsSet ? Get() : IfUnset; }

private:
	mutable T Value{};
	bool bIsSet = false;
	FGetter Getter;
};

template <class LambdaType>
[[nodiscard]] auto MakeAttributeLambda(LambdaType&& Lambda)
{
	return TAttribute<std::decay_t<decltype(Lambda())>>::CreateLambda(Forward<LambdaType>(Lambda));
}
