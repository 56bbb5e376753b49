#include "Contender.h"
#include "Records.pb.h"

#include <memory>

using google::protobuf::Arena;

static std::string WriteProtobuf(const FPlainRecords& Records)
{
	Arena Memory;
	auto* Table = Arena::CreateMessage<proto::Table>(&Memory);
	Table->mutable_records()->Reserve(static_cast<int>(Records.size()));
	for (const FPlainRecord& From : Records)
	{
		proto::Record* To = Table->add_records();
		To->set_id(From.Id);
		To->set_health(From.Health);
		To->set_score(From.Score);
		To->set_stamp(From.Stamp);
		To->set_speed(From.Speed);
		To->set_weight(From.Weight);
		To->set_balance(From.Balance);
		To->set_active(From.bActive);
		To->set_name(From.Name);
		To->set_note(From.Note);
		To->mutable_slots()->Add(From.Slots.begin(), From.Slots.end());
		proto::Point* Place = To->mutable_place();
		Place->set_x(From.Place.X);
		Place->set_y(From.Place.Y);
		Place->set_z(From.Place.Z);
	}
	return Table->SerializeAsString();
}

static FPlainRecords ReadProtobuf(const std::string& Bytes)
{
	Arena Memory;
	auto* Table = Arena::CreateMessage<proto::Table>(&Memory);
	Table->ParseFromString(Bytes);
	FPlainRecords Records;
	Records.reserve(Table->records_size());
	for (proto::Record& From : *Table->mutable_records())
	{
		Records.push_back({From.id(), From.health(), From.score(), From.stamp(), From.speed(), From.weight(),
			From.balance(), From.active(), std::move(*From.mutable_name()), std::move(*From.mutable_note()),
			{From.slots().begin(), From.slots().end()}, {From.place().x(), From.place().y(), From.place().z()}});
	}
	return Records;
}

FContender MakeProtobufContender(const FPlainRecords& Records)
{
	const auto Bytes = std::make_shared<std::string>(WriteProtobuf(Records));
	return {MakeTrial([&] { return WriteProtobuf(Records); }, [=](const std::string& Out) { return Out == *Bytes; }),
		MakeTrial([=] { return ReadProtobuf(*Bytes); }, [&](const FPlainRecords& Out) { return Out == Records; }),
		static_cast<double>(Bytes->size()) / 1e6};
}
