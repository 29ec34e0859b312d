# Model-written; not reviewed by a clinician.
foreign_travel:
  name: Recent or foreign travel
  kind: history
  background: 0.05
  synonyms: [travel abroad, recent travel, international travel, overseas trip, returned from a trip,
    returned from vacation, returning traveler, traveled outside the country, backpacking trip, mission trip,
    business trip, traveled recently, travelled overseas, foreign travel, trip abroad, returned from holiday,
    vacation abroad]

tropical_exposure:
  name: Stay in a tropical, endemic or low-income area
  kind: history
  background: 0.035
  synonyms: [tropical country, developing country, tropics, endemic area, endemic region]

africa_exposure:
  name: Stay in sub-Saharan Africa
  kind: history
  background: 0.01
  parent: tropical_exposure
  synonyms: [Africa, Nigeria, Kenya, Ghana, Uganda, Tanzania, Ethiopia, Sudan, Somalia, Congo, Cameroon, Malawi, Zambia,
    Zimbabwe, Mozambique, Senegal, Liberia, Sierra Leone, Mali, Rwanda, Angola, Ivory Coast, Madagascar, Gambia, safari,
    Burkina Faso, Eritrea, Botswana, Namibia, Gabon, Togo, Benin, Burundi]
  unless_after: [north, northern]

south_asia_exposure:
  name: Stay in South Asia
  kind: history
  background: 0.008
  parent: tropical_exposure
  synonyms: [South Asia, India, Pakistan, Bangladesh, Nepal, Sri Lanka, Afghanistan, Bhutan, Indian subcontinent,
    Mumbai, Delhi, Kolkata]

southeast_asia_exposure:
  name: Stay in Southeast Asia
  kind: history
  background: 0.007
  parent: tropical_exposure
  synonyms: [Southeast Asia, Thailand, Vietnam, Cambodia, Laos, Myanmar, Burma, Indonesia, Bali, Malaysia, Philippines,
    Singapore, Papua New Guinea, Borneo, South East Asia, Bangkok]

east_asia_exposure:
  name: Stay in East Asia
  kind: history
  background: 0.007
  synonyms: [China, Japan, Korea, Taiwan, Hong Kong, Mongolia]

latin_america_exposure:
  name: Stay in Latin America
  kind: history
  background: 0.014
  parent: tropical_exposure
  synonyms: [Latin America, South America, Central America, Mexico, Brazil, Peru, Bolivia, Colombia, Venezuela, Ecuador,
    Argentina, Paraguay, Chile, Guatemala, Honduras, El Salvador, Nicaragua, Costa Rica, Panama, Belize, Guyana,
    Amazon rainforest, Amazon basin, Amazon jungle, Uruguay, Suriname]

caribbean_exposure:
  name: Stay in the Caribbean
  kind: history
  background: 0.004
  parent: tropical_exposure
  synonyms: [Caribbean, Haiti, Dominican Republic, Puerto Rico, Jamaica, Cuba, Bahamas, Trinidad, Barbados,
    Virgin Islands]

middle_east_exposure:
  name: Stay in the Middle East or North Africa
  kind: history
  background: 0.004
  synonyms: [Middle East, North Africa, Egypt, Iraq, Iran, Syria, Saudi Arabia, Yemen, Lebanon, Israel, Morocco,
    Algeria, Tunisia, Libya, Kuwait, Nile]
  unless_after: [west]

southwest_us_exposure:
  name: Stay in the southwestern United States or a desert
  kind: history
  background: 0.004
  synonyms: [stay in the southwestern United States, Arizona, New Mexico, Nevada, California, San Joaquin, Phoenix,
    Tucson, Utah, west Texas, desert, dust storm, southwestern United States]

midwest_us_exposure:
  name: Stay in the Ohio or Mississippi valley
  kind: history
  background: 0.005
  synonyms: [Ohio, Mississippi, Missouri, Kentucky, Indiana, Illinois, Tennessee, Arkansas, Iowa, Michigan, Great Lakes,
    Midwest]

northeast_us_exposure:
  name: Stay in the northeastern or north-central United States
  kind: history
  background: 0.005
  synonyms: [New England, Connecticut, Massachusetts, Vermont, New Hampshire, Rhode Island, upstate New York,
    Long Island, Nantucket, Cape Cod, Martha's Vineyard, Pennsylvania, New Jersey, Wisconsin, Minnesota]

southeast_us_exposure:
  name: Stay in the southeastern United States
  kind: history
  background: 0.004
  synonyms: [North Carolina, South Carolina, Virginia, Oklahoma, Alabama, Louisiana, Florida, Appalachian, Gulf coast]

immigrant:
  name: Immigrant
  kind: history
  background: 0.025
  synonyms: [immigrated, emigrated, refugee, migrant, asylum seeker, adopted from abroad, moved to the United States,
    born abroad, immigration, recently arrived in the country, foreign born]

homelessness:
  name: Homelessness
  kind: history
  background: 0.01
  parent: tuberculosis_exposure
  synonyms: [lives in a shelter, lives on the street, unhoused, undomiciled, sleeping rough, no fixed abode,
    no fixed address, lives in his car, unsheltered]

imprisonment:
  name: Imprisonment
  kind: history
  background: 0.004
  parent: tuberculosis_exposure
  synonyms: [prison, jail, inmate, prisoner, correctional facility, incarceration, penitentiary, detention centre]

crowded_living:
  name: Crowded living
  kind: history
  background: 0.012
  synonyms: [dormitory, dorm, barracks, military recruit, summer camp, boarding school, overcrowded, refugee camp]

poor_sanitation:
  name: Poor sanitation
  kind: history
  background: 0.004
  synonyms: [unsanitary conditions, open defecation, lack of clean water, no running water, pit latrine]

rural_residence:
  name: Rural residence
  kind: history
  background: 0.015
  synonyms: [rural area, rural village, countryside, mud hut, thatched roof, adobe house, rural community, rural town,
    remote village]

cruise_or_hotel_stay:
  name: Cruise, hotel or cooling-tower exposure
  kind: history
  background: 0.004
  synonyms: [cruise, hotel, cooling tower, spa resort, motel]

no_malaria_prophylaxis:
  name: No malaria prophylaxis
  kind: history
  background: 0.001
  synonyms: [did not take prophylaxis, no chemoprophylaxis, did not take antimalarial, missed malaria prophylaxis]

old_housing:
  name: Old or renovated housing
  kind: history
  background: 0.003
  synonyms: [old housing, peeling paint, paint chips, home renovation, old apartment building]

outdoor_exposure:
  name: Camping, hiking or woodland exposure
  kind: history
  background: 0.02
  synonyms: [hiking, wooded area, walk in the woods, forest, trekking, campsite, tall grass, park ranger, jungle,
    camping trip, went camping, while camping, been camping, campground, backpacking, bushwalking]

tick_bite:
  name: Tick bite
  kind: history
  background: 0.002
  synonyms: [tick exposure, removed a tick, attached tick, engorged tick, Ixodes, deer tick, bitten by a tick,
    found a tick, embedded tick, pulled off a tick]

mosquito_bite:
  name: Mosquito bite
  kind: history
  background: 0.004
  parent: insect_bite
  synonyms: [mosquito, bitten by mosquitoes, mosquito exposure]

insect_bite:
  name: Insect bite
  kind: history
  background: 0.01
  synonyms: [bug bite, bitten by insects, arthropod bite, bitten by midges, midge bites, horsefly bite]

fly_bite:
  name: Fly bite
  kind: history
  background: 0.0005
  parent: insect_bite
  synonyms: [sandfly, sand fly, tsetse, blackfly, black fly, deer fly, bitten by flies]

triatomine_exposure:
  name: Kissing bug exposure
  kind: history
  background: 0.0002
  parent: insect_bite
  synonyms: [reduviid, triatomine, kissing bug]

flea_or_louse_exposure:
  name: Flea or louse exposure
  kind: history
  background: 0.001
  synonyms: [flea, flea bite, body louse, chigger]

animal_contact:
  name: Animal contact
  kind: history
  background: 0.04
  synonyms: [animal exposure, exposure to animals, veterinarian, veterinary, zookeeper, pet store, animal shelter,
    petting zoo]

animal_bite:
  name: Animal bite or wild animal contact
  kind: history
  background: 0.004
  parent: animal_contact
  synonyms: [animal bite, bitten by an animal, raccoon, skunk, animal bite wound, monkey bite, fox bite]

dog_bite:
  name: Dog bite
  kind: history
  background: 0.002
  parent: animal_bite
  synonyms: [bitten by a dog, mauled by dog]

cat_bite_or_scratch:
  name: Cat bite or scratch
  kind: history
  background: 0.0012
  parent: cat_exposure
  synonyms: [cat bite, cat scratch, scratched by a cat, bitten by a cat, kitten scratch]

human_bite:
  name: Human bite
  kind: history
  background: 0.0005
  synonyms: [fight bite, clenched fist injury, punched in the teeth]

cat_exposure:
  name: Cat contact
  kind: history
  background: 0.012
  parent: animal_contact
  synonyms: [kitten, pet cat, cat litter, litter box, stray cat, owns a cat, cat feces, new cat, cats at home,
    adopted a cat, cat owner, feral cat]

dog_exposure:
  name: Dog contact
  kind: history
  background: 0.015
  parent: animal_contact
  synonyms: [puppy, pet dog, stray dog, owns a dog, sheepdog, dog feces, dogs at home, new dog, has a dog, dog owner,
    family dog]

livestock_exposure:
  name: Livestock contact
  kind: history
  background: 0.007
  hpo: HP:6000528
  parent: animal_contact
  synonyms: [livestock, cattle, sheep, goat, farm animals, rancher, ranch, slaughterhouse, abattoir, butcher, pig farm,
    dairy farm, lambing season, calving season, works as shepherd, herder, pig farmer, dairy farmer]

animal_hide_exposure:
  name: Wool or hide exposure
  kind: history
  background: 0.0003
  parent: animal_contact
  synonyms: [animal hides, wool mill, wool sorter, tannery, goat skin, wool factory, taxidermist]

rodent_exposure:
  name: Rodent contact
  kind: history
  background: 0.0015
  parent: animal_contact
  synonyms: [rodent, pet rat, rat infested, rat droppings, exposure to rats, mice, mouse droppings, prairie dog,
    squirrel, rat bite, hamster]

rabbit_or_game_exposure:
  name: Rabbit or game contact
  kind: history
  background: 0.0012
  parent: animal_contact
  synonyms: [rabbit, hare, hunting trip, deer hunting, trapper, went hunting, skinning animals, skinning deer,
    deer hunter]

bat_or_cave_exposure:
  name: Bat or cave exposure
  kind: history
  background: 0.0008
  synonyms: [bats in the attic, bat bite, bat droppings, bat in the room, guano, cave, spelunking, fruit bat,
    bitten by a bat, exposure to bats]
  unless_after: [meckel, meckel's]

bird_exposure:
  name: Bird contact
  kind: history
  background: 0.003
  parent: animal_contact
  synonyms: [chicken coop, poultry farm, pet bird, parakeet, cockatiel, aviary, bird roost, chicken farm]

reptile_exposure:
  name: Reptile contact
  kind: history
  background: 0.0005
  parent: animal_contact
  synonyms: [turtle, reptile, iguana, pet lizard, pet snake]

armadillo_exposure:
  name: Armadillo contact
  kind: history
  background: 0.0002
  parent: animal_contact
  synonyms: [armadillo]

aquarium_exposure:
  name: Aquarium or fish handling
  kind: history
  background: 0.0004
  synonyms: [aquarium, fish tank, fish handler, fishmonger]

freshwater_exposure:
  name: Freshwater or sewage exposure
  kind: history
  background: 0.004
  synonyms: [freshwater exposure, fresh water, swimming in a lake, swam in a lake, swimming in a river, swam in a river,
    rafting, kayaking, flood water, wading, triathlon, rice paddy, rice field, sewer, sewage, pond, freshwater,
    floodwater, canoeing]

seawater_exposure:
  name: Seawater exposure
  kind: history
  background: 0.002
  synonyms: [brackish water, fisherman, swimming in the ocean, swam in the sea, surfing, surfer, seawater,
    swimming in salt water, wound salt water]
  unless_after: [internet, web, channel, couch]

swimming_pool_exposure:
  name: Swimming pool exposure
  kind: history
  background: 0.006
  synonyms: [swimming pool, water park, public pool]

soil_exposure:
  name: Soil or plant exposure
  kind: history
  background: 0.008
  synonyms: [gardening, gardener, landscaper, rose bush, thorn prick, excavation, archaeological dig, rotting wood,
    sandbox, playing in dirt, contaminated soil, florist]
  unless_after: [disc, disk, optic]

barefoot_exposure:
  name: Walking barefoot
  kind: history
  background: 0.001
  synonyms: [barefoot, bare feet on sand, walks without shoes]

contaminated_wound:
  name: Dirty or puncture wound
  kind: history
  background: 0.003
  synonyms: [rusty nail, stepped on a nail, dirty wound, contaminated wound, wood splinter]

suspect_food:
  name: Meal out or suspect food
  kind: history
  background: 0.025
  synonyms: [suspect meal, picnic, potluck, buffet, barbecue, street food, street vendor, food truck, leftovers,
    ate at a restaurant, spoiled food, cookout, takeaway meal, takeout food, food left out]

untreated_water:
  name: Drinking untreated water
  kind: history
  background: 0.003
  synonyms: [stream water, unfiltered water, contaminated water, drank from a stream, unpurified water,
    drank from a river, drank lake water, unboiled water, untreated water]

unpasteurised_dairy:
  name: Unpasteurised dairy or soft cheese
  kind: history
  background: 0.0015
  synonyms: [unpasteurised dairy, unpasteurized, raw milk, soft cheese, goat cheese, queso fresco, homemade cheese]

deli_meat:
  name: Deli meat
  kind: history
  background: 0.001
  synonyms: [cold cuts, lunch meat, luncheon meat, eats processed meat]

undercooked_meat:
  name: Undercooked meat
  kind: history
  background: 0.004
  parent: suspect_food
  synonyms: [raw meat, rare meat]

undercooked_beef:
  name: Ground or undercooked beef
  kind: history
  background: 0.003
  parent: undercooked_meat
  synonyms: [undercooked beef, hamburger, ground beef, raw beef, steak tartare, rare steak, burger]

undercooked_pork:
  name: Undercooked pork or game
  kind: history
  background: 0.001
  parent: undercooked_meat
  synonyms: [undercooked pork, raw pork, bear meat, wild boar, game meat, homemade sausage, chitterlings, bushmeat]

undercooked_poultry:
  name: Undercooked poultry or eggs
  kind: history
  background: 0.0015
  parent: undercooked_meat
  synonyms: [undercooked chicken, raw chicken, raw egg, undercooked egg, undercooked poultry, cookie dough]

raw_seafood:
  name: Shellfish or raw seafood
  kind: history
  background: 0.002
  parent: suspect_food
  synonyms: [raw seafood, oyster, raw fish, sushi, sashimi, ceviche, raw shellfish, clams, mussels, undercooked seafood,
    raw crab, undercooked fish]

reheated_rice:
  name: Fried or reheated rice
  kind: history
  background: 0.0005
  parent: suspect_food
  synonyms: [reheated rice, fried rice, leftover rice]

mayonnaise_dish:
  name: Mayonnaise or cream dish
  kind: history
  background: 0.0008
  parent: suspect_food
  synonyms: [potato salad, egg salad, mayonnaise, custard, cream pastry]

home_canned_food:
  name: Canned or home-preserved food
  kind: history
  background: 0.0004
  synonyms: [canned food, canned vegetables, home canned food, home canned beans, home preserved food]

honey_ingestion:
  name: Honey ingestion
  kind: history
  background: 0.0004
  synonyms: [raw honey, fed honey, given honey, honey in formula, ate honey, honey on pacifier]

vegan_diet:
  name: Vegan or vegetarian diet
  kind: history
  background: 0.006
  hpo: HP:4000172
  synonyms: [vegan, vegetarian, plant based diet, avoids animal products]

poor_diet:
  name: Poor or restricted diet
  kind: history
  background: 0.015
  synonyms: [poor diet, tea and toast, restricted diet, limited diet, junk food, fast food, poor nutrition,
    inadequate diet, food insecurity, unhealthy diet, unbalanced diet]
  denials: [balanced diet, healthy diet]

high_purine_diet:
  name: Diet rich in meat
  kind: history
  background: 0.008
  synonyms: [red meat, organ meat, purine rich]

low_fibre_diet:
  name: Low-fibre diet
  kind: history
  background: 0.008
  synonyms: [low fiber, little fiber, few vegetables, diet low in fibre, few fruits and vegetables,
    lack of dietary fibre]

low_fluid_intake:
  name: Poor fluid intake
  kind: history
  background: 0.012
  synonyms: [decreased fluid intake, drinks little water, unable to keep fluids down, not drinking enough,
    refusing fluids, poor oral fluids, inadequate fluid intake]
  denials: [good fluid intake]

sexually_active:
  name: Sexually active
  kind: history
  background: 0.1
  synonyms: [sexual intercourse, sexual contact]

sexual_risk:
  name: Sexual risk
  kind: history
  background: 0.035
  parent: sexually_active
  synonyms: [high risk sexual behavior, casual sex, one night stand, partner with an STI, risky sexual behavior]

unprotected_sex:
  name: Unprotected sex
  kind: history
  background: 0.025
  parent: sexual_risk
  synonyms: [unprotected intercourse, unprotected sexual, inconsistent condom use, does not use condoms, condomless,
    occasionally uses condoms, rarely uses condoms, sometimes uses condoms, never uses condoms, without a condom,
    does not use barrier, does not always use condoms, intermittent condom use]
  denials: [uses condoms consistently, always uses condoms]

multiple_partners:
  name: Multiple or new sexual partners
  kind: history
  background: 0.018
  parent: sexual_risk
  synonyms: [multiple partners, new sexual partner, several sexual partners, three sexual partners,
    many sexual partners, new boyfriend, new girlfriend, numerous partners, multiple sexual partners,
    sex with new partner, sexually active new partner, multiple male partners, multiple female partners]
  denials: [monogamous]

sex_with_men:
  name: Same-sex or anal intercourse
  kind: history
  background: 0.005
  parent: sexual_risk
  synonyms: [man who has sex with men, homosexual, bisexual, gay man, anal intercourse, anal sex, receptive anal,
    men who have sex with men]
  abbreviations: [MSM]

sex_work:
  name: Commercial sex
  kind: history
  background: 0.002
  parent: sexual_risk
  synonyms: [sex worker, prostitute, prostitution, exchanges sex for money]

previous_sti:
  name: Sexually transmitted infection, past or present
  kind: history
  background: 0.012
  synonyms: [previous sexually transmitted infection, sexually transmitted infection, sexually transmitted disease,
    venereal disease]
  abbreviations: [STI, STD]

tampon_use:
  name: Tampon or packing
  kind: history
  background: 0.002
  synonyms: [tampon, nasal packing, menstrual cup, contraceptive sponge, vaginal packing]

spermicide_use:
  name: Spermicide use
  kind: history
  background: 0.001
  synonyms: [spermicide, spermicidal, contraceptive diaphragm]

farm_work:
  name: Farm work
  kind: history
  background: 0.012
  synonyms: [farmer, farm, agricultural worker, farmworker, field worker, plantation]

healthcare_worker:
  name: Healthcare worker
  kind: history
  background: 0.012
  synonyms: [works as a nurse, nursing student, medical student, phlebotomist, laboratory technician, pharmacy
    technician, works as nursing assistant, health care worker, works as paramedic, hospital employee, hospital worker]

needlestick:
  name: Needlestick, shared needles or tattoo
  kind: history
  background: 0.003
  synonyms: [needle stick, shares needles, needle sharing, needlestick, sharps injury, occupational blood exposure,
    unlicensed tattoo, prison tattoo, homemade tattoo]

childcare_work:
  name: Childcare or teaching job
  kind: history
  background: 0.005
  synonyms: [kindergarten teacher, preschool teacher, elementary school teacher, nanny, schoolteacher, works as teacher,
    daycare worker, childcare worker, childminder]

dye_or_rubber_work:
  name: Dye, rubber, textile or chemical work
  kind: history
  background: 0.001
  synonyms: [aniline, dye factory, rubber factory, textile factory, aromatic amines, benzidine, naphthylamine,
    tire factory, leather factory, rubber plant, chemical plant, textile industry]

metal_work:
  name: Metal, battery or firing-range work
  kind: history
  background: 0.003
  synonyms: [welder, welding, battery factory, smelter, smelting, metal worker, battery recycling, shooting range,
    radiator repair]

construction_work:
  name: Construction or manual work
  kind: history
  background: 0.012
  synonyms: [construction work, construction worker, demolition, plumber, roofer, carpenter, manual laborer,
    construction site, bricklayer]

aerospace_work:
  name: Aerospace work
  kind: history
  background: 0.0004
  synonyms: [aerospace, aircraft manufacturing]

desk_work:
  name: Desk work
  kind: history
  background: 0.025
  synonyms: [office worker, typist, secretary, computer programmer, desk job, accountant]

military_service:
  name: Military service
  kind: history
  background: 0.008
  synonyms: [veteran, soldier, military deployment, army, combat deployment, combat zone, served in military,
    active duty, served in navy]

sedentary_lifestyle:
  name: Sedentary lifestyle
  kind: history
  background: 0.03
  synonyms: [sedentary, physically inactive, rarely exercises, no regular exercise, not exercise regularly,
    little physical activity]
  denials: [exercises regularly]

lives_alone:
  name: Lives alone
  kind: history
  background: 0.02
  synonyms: [living by himself, living by herself]

recent_hospital_stay:
  name: Recent hospital stay
  kind: history
  background: 0.03
  synonyms: [recent admission, discharged from the hospital, recent hospital discharge, recent inpatient stay]

intensive_care_stay:
  name: Intensive care stay
  kind: history
  background: 0.012
  synonyms: [intensive care unit, critical care unit]
  abbreviations: [ICU, MICU, SICU, PICU]

recent_vaccination:
  name: Recent vaccination
  kind: history
  background: 0.004
  synonyms: [recent immunization, after vaccination, after immunization, recent flu shot, vaccine days ago,
    vaccine weeks ago]

recent_skin_infection:
  name: Preceding skin infection
  kind: history
  background: 0.003
  synonyms: [recent impetigo, skin infection weeks ago, recent skin sores]

recent_gastroenteritis:
  name: Preceding diarrhoeal illness
  kind: history
  background: 0.006
  synonyms: [diarrhea weeks ago, recent gastroenteritis, gastroenteritis weeks ago, recent stomach bug,
    recent food poisoning, recent diarrheal illness, recent bout diarrhea, recent episode diarrhea, preceding diarrhea]

african_ancestry:
  name: African ancestry
  kind: history
  background: 0.07
  synonyms: [African American, African descent, Afro Caribbean]

ashkenazi_ancestry:
  name: Ashkenazi ancestry
  kind: history
  background: 0.003
  synonyms: [Ashkenazi, Jewish]

mediterranean_ancestry:
  name: Mediterranean origin or stay
  kind: history
  background: 0.005
  synonyms: [Mediterranean ancestry, Greece, Italy, Armenian, Sardinian, Cyprus, Sicilian, Mediterranean descent,
    Mediterranean origin, Mediterranean heritage, Greek descent, Greek origin, Greek ancestry, Italian descent,
    Italian origin, Italian ancestry, Turkish descent, Turkish origin, Cypriot]

asian_ancestry:
  name: Asian ancestry
  kind: history
  background: 0.025
  synonyms: [Asian, Korean, Vietnamese, Filipino, Chinese descent, Chinese man, Chinese woman, Chinese boy,
    Chinese girl, Japanese descent, Japanese man, Japanese woman, Japanese boy, Japanese girl]

hispanic_ancestry:
  name: Hispanic ancestry
  kind: history
  background: 0.025
  synonyms: [Hispanic, Latino, Latina, Mexican American]

northern_european_ancestry:
  name: Northern European ancestry
  kind: history
  background: 0.005
  synonyms: [Northern European, Scandinavian, Irish, Norwegian, Swedish, Finnish]

urinary_catheter:
  name: Urinary catheter
  kind: history
  background: 0.012
  synonyms: [Foley, indwelling catheter, suprapubic catheter, bladder catheter, self catheterization,
    intermittent catheterization, urethral catheter, indwelling urinary catheter, straight cath]

vascular_catheter:
  name: Indwelling vascular catheter
  kind: history
  background: 0.008
  synonyms: [tunneled catheter, Hickman, portacath, chemotherapy port, dialysis catheter,
    peripherally inserted central catheter, central venous line, implanted port, port a cath, Broviac, permcath]
  abbreviations: [PICC]

parenteral_nutrition:
  name: Parenteral nutrition
  kind: history
  background: 0.002
  synonyms: [intravenous feeding, hyperalimentation, intravenous nutrition]
  abbreviations: [TPN]

prosthetic_joint:
  name: Prosthetic joint or orthopaedic hardware
  kind: history
  background: 0.012
  synonyms: [prosthetic joint, joint prosthesis, artificial hip, artificial knee, joint replacement,
    orthopedic hardware, prosthetic knee, prosthetic hip, total knee replacement, total hip replacement,
    hemiarthroplasty]

on_dialysis:
  name: On dialysis
  kind: history
  background: 0.008
  parent: chronic_kidney_disease
  synonyms: [dialysis, haemodialysis, peritoneal dialysis, renal replacement therapy, HD patient, HD pt, HD run,
    home PD, on HD, on PD, Kt/V, dry weight, predialysis]
  abbreviations: [CAPD]

missed_dialysis:
  name: Missed dialysis
  kind: history
  background: 0.001
  parent: on_dialysis
  synonyms: [skipped dialysis, missed hemodialysis]

urological_procedure:
  name: Urological instrumentation
  kind: history
  background: 0.003
  synonyms: [prostate resection, ureteral stent, recent cystoscopy, prostatectomy, lithotripsy,
    urethral instrumentation]
  abbreviations: [TURP]

recurrent_uti:
  name: Recurrent urinary infections
  kind: history
  background: 0.01
  hpo: HP:0000010
  synonyms: [recurrent UTI, frequent UTIs, recurrent urinary tract infections, multiple urinary tract infections,
    recurrent cystitis, recurrent pyelonephritis, frequent urinary tract infections, multiple UTIs,
    repeated urinary tract infections, recurrent bladder infections, frequent bladder infections]

straddle_injury:
  name: Straddle or groin injury
  kind: history
  background: 0.0005
  parent: trauma
  synonyms: [straddle injury, perineal trauma, fell astride, groin trauma, kicked in groin]

uncircumcised:
  name: Uncircumcised
  kind: history
  background: 0.004
  synonyms: [not circumcised]
  denials: [circumcised]
