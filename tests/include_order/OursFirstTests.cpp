#include "CoreMinimal.h"

#include "Libraries.h"

TEST_CASE("fmt, nlohmann_json and Catch2 work when included after our headers", "[include-order]")
{
	const TArray<int32> Numbers = {1, 2};
	check(Numbers.Num() == 2);
	CHECK(fmt::format("{} {}", std::string_view(FString("a")), Numbers) == "a [1, 2]");
	CHECK(nlohmann::json(*FString("a")).is_string());
}
