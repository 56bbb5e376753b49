#include "Contender.h"

#include <cereal/archives/json.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

#define FIELD(Name) cereal::make_nvp(#Name, Value.Name)

template <class TArchive>
void serialize(TArchive& Archive, FPlainPoint& Value)
{
	Archive(FIELD(X), FIELD(Y), FIELD(Z));
}

template <class TArchive>
void serialize(TArchive& Archive, FPlainRecord& Value)
{
	Archive(FIELD(Id), FIELD(Health), FIELD(Score), FIELD(Stamp), FIELD(Speed), FIELD(Weight), FIELD(Balance),
		FIELD(bActive), FIELD(Name), FIELD(Note), FIELD(Slots), FIELD(Place));
}

static std::string WriteCereal(const FPlainRecords& Records)
{
	std::ostringstream Stream;
	cereal::JSONOutputArchive(Stream, cereal::JSONOutputArchive::Options::NoIndent())(CEREAL_NVP(Records));
	return std::move(Stream).str();
}

FContender MakeCerealContender(const FPlainRecords& Records)
{
	const std::size_t Size = WriteCereal(Records).size();
	return {MakeTrial([&] { return WriteCereal(Records); }, [=](const std::string& Out) { return Out.size() == Size; }),
		{}, static_cast<double>(Size) / 1e6};
}
