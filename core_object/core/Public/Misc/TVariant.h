#pragma once

#include "Misc/AssertionMacros.h"
#include "Templates/UnrealTemplate.h"

#include <variant>

/** The first type of a variant that should start with no value. */
struct FEmptyVariantState
{
};

/**
 * Tells a TVariant's constructor which type to make: `TVariant<int32, FString> Value(TInPlaceType<FString>(), "Hi")`.
 */
template <class T>
struct TInPlaceType
{
};

/** A value of one of several distinct types. It starts as the first. */
template <class... Types>
class TVariant
{
public:
	TVariant() = default;

	template <class T, class... ArgTypes>
	explicit TVariant(TInPlaceType<T>, ArgTypes&&... Args)
		: Value(std::in_place_type<T>, Forward<ArgTypes>(Args)...)
	{
	}

	template <class T>
	[[nodiscard]] bool IsType() const
	{
		return std::holds_alternative<T>(Value);
	}
	[[nodiscard]] SIZE_T GetIndex() const { return Value.index(); }

	template <class T>
	static constexpr SIZE_T IndexOfType()
	{
		return std::variant<TInPlaceType<Types>...>(TInPlaceType<T>()).index();
	}

	template <class T>
	T* TryGet()
	{
		return std::get_if<T>(&Value);
	}
	template <class T>
	const T* TryGet() const
	{
		return std::get_if<T>(&Value);
	}

	template <class T>
	T& Get()
	{
		checkf(IsType<T>(), TEXT("The variant holds its type %zu, and is asked for %zu"), GetIndex(), IndexOfType<T>());
		return *TryGet<T>();
	}
	template <class T>
	const T& Get() const
	{
		return const_cast<TVariant&>(*this).Get<T>();
	}

	template <class T>
	void Set(std::type_identity_t<T> NewValue)
	{
		Emplace<T>(MoveTemp(NewValue));
	}
	template <class T, class... ArgTypes>
	void Emplace(ArgTypes&&... Args)
	{
		Value.template emplace<T>(Forward<ArgTypes>(Args)...);
	}

	/** For Visit. */
	std::variant<Types...>& Z_GetStorage() { return Value; }
	const std::variant<Types...>& Z_GetStorage() const { return Value; }

private:
	std::variant<Types...> Value;
};

/** Calls a function with what each variant holds. */
template <class FunctionType, class... VariantTypes>
auto Visit(FunctionType&& Function, VariantTypes&&... Variants)
	-> decltype(std::visit(Function, Variants.Z_GetStorage()...))
{
	return std::visit(Function, Variants.Z_GetStorage()...);
}
