#include "Libraries.h"

#include "CoreMinimal.h"

TEST_CASE("fmt, nlohmann_json and Catch2 work when included before our headers", "[include-order]")
{
	const FString Formatted(fmt::format("{:>3}", 7));
	check(Formatted.Len() == 3);
	CHECK(Formatted == "  7");
	CHECK(Catch::Detail::stringify(FName("Door_3")) == "Door_3");
	CHECK(nlohmann::json(*Formatted).size() == 1);
}
