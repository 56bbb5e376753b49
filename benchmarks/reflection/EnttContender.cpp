#include "Contender.h"
#include "PlainUnit.h"

#include <entt/core/hashed_string.hpp>
#include <entt/meta/factory.hpp>
#include <entt/meta/meta.hpp>
#include <entt/meta/resolve.hpp>

namespace
{
entt::id_type EnttId(std::string_view Name)
{
	return entt::hashed_string::value(Name.data(), Name.size());
}

/** Adds the entries that as many classes would have, without compiling a type for each. */
void AddEnttCopies(entt::meta_ctx& Context)
{
	for (const std::string& Name : ClassNames(NumClasses))
	{
		auto Node = std::make_unique<entt::internal::meta_type_node>(entt::internal::setup_node_for<FPlainUnit>());
		Node->id = EnttId(Name);
		entt::internal::meta_context::from(Context).value.try_emplace(EnttId(Name), std::move(Node));
	}
}

int EnttIntOf(const entt::meta_any& Value)
{
	const int* Number = Value.try_cast<const int>();
	return Number ? *Number : -1;
}
}

/** EnTT has no downcast. */
FContender MakeEnttContender()
{
#define BIND_ENTT_PROPERTY(Member) .data<&FPlainUnit::Member>(#Member)
#define BIND_ENTT_FUNCTION(Member) .func<&FPlainUnit::Member>(#Member)
	entt::meta_factory<FPlainUnit>().type("Unit") FOR_EACH_PLAIN_PROPERTY(BIND_ENTT_PROPERTY)
		FOR_EACH_PLAIN_FUNCTION(BIND_ENTT_FUNCTION);

	// In a context of their own, so that they cannot slow the other rows.
	static entt::meta_ctx Copies;
	AddEnttCopies(Copies);

	static FPlainUnit Unit;
	const entt::meta_type Type = entt::resolve<FPlainUnit>();
	const entt::meta_data Health = Type.data(EnttId("Health"));
	const entt::meta_func Add = Type.func(EnttId("Add"));
	std::vector<entt::id_type> Prepared(PropertyNames.size());
	std::ranges::transform(PropertyNames, Prepared.begin(), EnttId);

	return {
		.Name = "EnTT",
		.Get = Apply(
			&Unit, [=](FPlainUnit* Object) { return EnttIntOf(Health.get(*Object)); }, 100),
		.Set = Apply(
			&Unit, [=](FPlainUnit* Object) { return Health.set(*Object, Bench::Opaque(100)); }, true),
		.Call = Apply(
			&Unit, [=](FPlainUnit* Object) { return EnttIntOf(Add.invoke(*Object, 1, 2)); }, 103),
		.FindClass = LookUpEach(
			ClassNames(NumClasses), [](const std::string& Name) { return entt::resolve(Copies, EnttId(Name)); },
			4 * NumClasses),
		.FindProperty = LookUpEach(Prepared, [=](entt::id_type Name) { return Type.data(Name); }),
	};
}
