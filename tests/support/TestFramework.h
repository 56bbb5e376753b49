#pragma once

// Debian 12 has Catch2 2 and later systems have Catch2 3. The tests use what both offer.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <string>
#include <string_view>

/** Checks that Text, anything that converts to std::string_view, has Part in it, and shows both if not. */
#define CHECK_CONTAINS(Text, Part) \
	do \
	{ \
		const std::string Whole{std::string_view(Text)}; \
		INFO(Whole); \
		CHECK(Whole.find(Part) != std::string::npos); \
	} while (false)
