# Model-written; not reviewed by a clinician.
epigastric_tenderness:
  name: Epigastric tenderness
  kind: sign
  background: 0.02
  parent: abdominal_tenderness
  synonyms: [tender epigastrium, midepigastric tenderness, epigastric TTP]
  denials: [epigastrium nontender]

ruq_tenderness:
  name: Right upper quadrant tenderness
  kind: sign
  background: 0.016
  parent: abdominal_tenderness
  synonyms: [RUQ tenderness, tender right hypochondrium, tender liver, tender hepatomegaly, right subcostal tenderness,
    RUQ TTP, right hypochondrial tenderness, tender gallbladder]

luq_tenderness:
  name: Left upper quadrant tenderness
  kind: sign
  background: 0.004
  parent: abdominal_tenderness
  synonyms: [LUQ tenderness, tender left hypochondrium, splenic tenderness, LUQ TTP]

rlq_tenderness:
  name: Right lower quadrant tenderness
  kind: sign
  background: 0.012
  parent: abdominal_tenderness
  synonyms: [RLQ tenderness, right iliac fossa tenderness, RIF tenderness, tender right lower abdomen, RLQ TTP]

llq_tenderness:
  name: Left lower quadrant tenderness
  kind: sign
  background: 0.008
  parent: abdominal_tenderness
  synonyms: [LLQ tenderness, left iliac fossa tenderness, LIF tenderness, tender left lower abdomen, LLQ TTP]

diffuse_abdominal_tenderness:
  name: Diffuse abdominal tenderness
  kind: sign
  background: 0.018
  parent: abdominal_tenderness
  synonyms: [generalised abdominal tenderness, abdomen diffusely tender, tenderness in all quadrants,
    diffuse tenderness to palpation, abdomen tender throughout, diffuse TTP]

mcburney_tenderness:
  name: McBurney point tenderness
  kind: sign
  background: 0.002
  parent: rlq_tenderness
  synonyms: [McBurney sign, McBurney tenderness, pain McBurney point]

rovsing_sign:
  name: Rovsing sign
  kind: sign
  background: 0.001
  synonyms: [Rovsing, left palpation elicits right pain]

psoas_sign:
  name: Psoas or obturator sign
  kind: sign
  background: 0.0015
  synonyms: [obturator sign, pain on passive hip extension, iliopsoas sign, psoas sign]

murphy_sign:
  name: Murphy sign
  kind: sign
  background: 0.003
  hpo: HP:0034753
  parent: ruq_tenderness
  synonyms: [inspiratory arrest, sonographic Murphy, catches breath on palpation, stops inspiration on palpation,
    halts inspiration, cessation inspiration palpation, Murphy positive]

guarding:
  name: Guarding
  kind: sign
  background: 0.016
  parent: abdominal_tenderness
  synonyms: [abdominal guarding, muscular defence, voluntary guarding]
  unless_after: [life, prognosis, remains]

rebound_tenderness:
  name: Rebound tenderness
  kind: sign
  background: 0.011
  parent: abdominal_tenderness
  synonyms: [Blumberg sign, peritoneal irritation, guarding rebound, abdominal percussion tenderness, with rebound,
    rebound positive]
  denials: [nonperitonitic]

abdominal_rigidity:
  name: Abdominal rigidity
  kind: sign
  background: 0.004
  hpo: HP:0032545
  parent: guarding
  synonyms: [rigid abdomen, board like abdomen, boardlike abdomen, involuntary guarding, rock hard abdomen,
    belly hard as a board, abdomen rigid, abdo rigid, board hard abdomen]
  denials: [soft abdomen, abdomen supple]

tense_abdomen:
  name: Tense abdomen
  kind: sign
  background: 0.002
  parent: abdominal_distension
  synonyms: [tensely distended, firm distended abdomen, tight abdomen, taut abdomen]

tympanic_abdomen:
  name: Tympanitic abdomen
  kind: sign
  background: 0.005
  parent: abdominal_distension
  synonyms: [tympanic abdomen, tympany, tympanitic, hypertympanic, tympanic percussion note, tympanic to percussion,
    hyperresonant abdomen, drum like abdomen]

hyperactive_bowel_sounds:
  name: Hyperactive bowel sounds
  kind: sign
  background: 0.007
  hpo: HP:0030143
  synonyms: [high pitched bowel sounds, tinkling bowel sounds, increased bowel sounds, borborygmi, hyperperistalsis,
    hyperactive BS, rushing bowel sounds]
  denials: [normal bowel sounds, normoactive bowel sounds]

reduced_bowel_sounds:
  name: Reduced bowel sounds
  kind: sign
  background: 0.01
  synonyms: [absent bowel sounds, hypoactive bowel sounds, silent abdomen, sluggish bowel sounds, hypoactive BS,
    quiet bowel sounds, inaudible bowel sounds, scant bowel sounds, bowel sounds not present, bowel sounds not heard]
  denials: [normal bowel sounds, normoactive bowel sounds, active bowel sounds, bowel sounds present,
    positive bowel sounds]

succussion_splash:
  name: Succussion splash
  kind: sign
  background: 0.0006
  synonyms: [splashing sound over stomach, gastric splash]

visible_peristalsis:
  name: Visible peristalsis
  kind: sign
  background: 0.0006
  synonyms: [visible gastric peristalsis, peristaltic waves abdomen, visible peristaltic waves]

abdominal_mass:
  name: Abdominal mass
  kind: sign
  background: 0.012
  hpo: HP:0031500
  synonyms: [mass in abdomen, abdominal lump, palpable mass in quadrant]

epigastric_mass:
  name: Epigastric mass
  kind: sign
  background: 0.0015
  parent: abdominal_mass
  synonyms: [mass in epigastrium, epigastric fullness on palpation, epigastric lump]

ruq_mass:
  name: Right upper quadrant mass
  kind: sign
  background: 0.0015
  parent: abdominal_mass
  synonyms: [RUQ mass, right hypochondrial mass]

rlq_mass:
  name: Right lower quadrant mass
  kind: sign
  background: 0.001
  parent: abdominal_mass
  synonyms: [right iliac fossa mass, RLQ mass]

olive_mass:
  name: Olive-shaped mass
  kind: sign
  background: 0.0003
  parent: abdominal_mass
  synonyms: [olive like mass, palpable olive, pyloric olive, olive sized epigastric mass]

sausage_mass:
  name: Sausage-shaped mass
  kind: sign
  background: 0.0003
  parent: abdominal_mass
  synonyms: [sausage like mass, cylindrical abdominal mass, oblong abdominal mass]

palpable_gallbladder:
  name: Palpable gallbladder
  kind: sign
  background: 0.0007
  synonyms: [Courvoisier sign, nontender enlarged gallbladder, nontender distended gallbladder]

abdominal_wall_mass:
  name: Abdominal wall mass
  kind: sign
  background: 0.0005
  hpo: HP:6000171
  synonyms: [Fothergill sign, rectus muscle haematoma]

cullen_grey_turner_sign:
  name: Cullen or Grey Turner sign
  kind: sign
  background: 0.0006
  synonyms: [Cullen sign, Grey Turner sign, periumbilical ecchymosis, flank ecchymosis, periumbilical bruising,
    flank bruising, bluish discoloration around umbilicus]

abdominal_wall_bruising:
  name: Abdominal wall bruising
  kind: sign
  background: 0.0015
  synonyms: [abdominal ecchymosis, bruising over abdomen, ecchymosis upper quadrant, bruise on epigastrium]

umbilical_nodule:
  name: Umbilical nodule
  kind: sign
  background: 0.0002
  synonyms: [periumbilical nodule, Sister Mary Joseph nodule]

groin_lump:
  name: Groin lump
  kind: sign
  background: 0.004
  synonyms: [groin bulge, inguinal bulge, groin mass, inguinal mass, groin swelling, inguinal swelling, inguinal lump]

above_inguinal_ligament:
  name: Bulge above the inguinal ligament
  kind: sign
  background: 0.0008
  parent: groin_lump
  synonyms: [mass above inguinal ligament, bulge in inguinal canal, lateral to inferior epigastric,
    medial to inferior epigastric, bulge extends into scrotum, bulge inguinal ring, protrudes through inguinal ring,
    swelling above inguinal ligament]

below_inguinal_ligament:
  name: Lump below the inguinal ligament
  kind: sign
  background: 0.0004
  parent: groin_lump
  synonyms: [mass below inguinal ligament, inferolateral to pubic tubercle, upper thigh bulge,
    bulge below inguinal ligament, mass inferior inguinal ligament, bulge inferior inguinal ligament,
    swelling below inguinal ligament, mass in femoral canal]

cough_impulse:
  name: Bulge on coughing or standing
  kind: sign
  background: 0.002
  synonyms: [bulge with straining, bulge with Valsalva, protrudes when crying, enlarges with coughing,
    bulge on standing, mass increases with coughing, cough impulse, bulge disappears lying, swelling disappears lying,
    lump disappears lying, bulge with coughing]

reducible_lump:
  name: Lump can be pushed back
  kind: sign
  background: 0.002
  synonyms: [reducible, bulge can be pushed back, mass can be pushed back]

irreducible_lump:
  name: Irreducible lump
  kind: sign
  background: 0.001
  synonyms: [irreducible, nonreducible, incarcerated hernia, hernia cannot be reduced, bulge cannot be reduced,
    mass cannot be reduced, hernia not reducible, bulge not reducible, cannot be pushed back, non reducible hernia,
    non reducible bulge, non reducible mass, will not reduce, unable to reduce hernia, won't go back in,
    will not go back in]

umbilical_bulge:
  name: Umbilical bulge
  kind: sign
  background: 0.0015
  synonyms: [umbilical protrusion, umbilical swelling, protruding umbilicus, umbilical mass, bulge at navel, belly
    button pops out, belly button sticks out, lump at belly button]

incisional_bulge:
  name: Ventral or incisional bulge
  kind: sign
  background: 0.0005
  synonyms: [bulge at incision, fascial defect, midline abdominal bulge, ventral bulge, bulge at scar, incisional bulge]

haemorrhoids_seen:
  name: Haemorrhoids seen
  kind: sign
  background: 0.004
  synonyms: [dilated anal veins, bluish perianal nodule, purple perianal mass, engorged anal cushions, bleeding piles,
    prolapsed piles, thrombosed pile, haemorrhoidal cushions]

anal_tear:
  name: Anal tear
  kind: sign
  background: 0.001
  synonyms: [posterior midline tear, sentinel pile, tear in anoderm, fissure posterior midline, tear in anal mucosa,
    linear tear anal canal, perianal tear]

perianal_swelling:
  name: Perianal swelling or redness
  kind: sign
  background: 0.001
  synonyms: [fluctuant perianal mass, perianal induration, perianal erythema, tender mass near anus, perirectal mass,
    perianal lump, perianal swelling]

perianal_fistula:
  name: Perianal fistula or skin tags
  kind: sign
  background: 0.0015
  synonyms: [external opening near anus, fistulous tract anal, perianal sinus, anal skin tags, perianal skin tags,
    perianal opening, perianal disease, perianal fistula]

natal_cleft_lesion:
  name: Natal cleft sinus or swelling
  kind: sign
  background: 0.0005
  synonyms: [gluteal cleft swelling, intergluteal mass, sacrococcygeal swelling, tender mass over coccyx,
    sacrococcygeal sinus, natal cleft sinus, natal cleft swelling, natal cleft pits, natal cleft abscess,
    gluteal cleft sinus, intergluteal swelling, intergluteal sinus, gluteal cleft mass]

prolapsing_anal_mass:
  name: Mass protruding from the anus
  kind: sign
  background: 0.001
  synonyms: [tissue protruding from anus, prolapsing anal mass, protruding rectal mass, anal protrusion,
    lump comes out with defecation]

concentric_rectal_folds:
  name: Concentric mucosal rings
  kind: sign
  background: 0.0002
  parent: prolapsing_anal_mass
  synonyms: [concentric mucosal folds, full thickness rectal protrusion, circumferential rectal folds]

anal_mass:
  name: Anal mass or ulcer
  kind: sign
  background: 0.0008
  synonyms: [anal lump, ulcerated anal lesion, mass at anal verge, anal canal mass, anal ulcer, anal mass]

rectal_mass:
  name: Rectal mass
  kind: sign
  background: 0.001
  synonyms: [mass on digital rectal examination, mass in rectum, rectal tumour]

faecal_loading:
  name: Faecal loading
  kind: sign
  background: 0.003
  synonyms: [hard stool in rectum, impacted stool, large stool burden, palpable stool, faecal mass, faecaloma,
    stool filled colon, hard stool rectal vault, loaded rectum, loaded colon]

empty_rectum:
  name: Empty rectum
  kind: sign
  background: 0.0015
  synonyms: [empty rectal vault, empty rectal ampulla, no stool in rectum]

squirt_sign:
  name: Explosive stool after rectal examination
  kind: sign
  background: 0.0002
  synonyms: [squirt sign, blast sign, expulsion of gas and stool, explosive release of stool, gush of stool,
    explosive expulsion stool]

spider_naevi:
  name: Spider naevi
  kind: sign
  background: 0.005
  synonyms: [spider angiomas, spider angiomata, spider telangiectasias, spider nevus]

palmar_erythema:
  name: Palmar erythema
  kind: sign
  background: 0.004
  synonyms: [red palms, liver palms]

caput_medusae:
  name: Caput medusae
  kind: sign
  background: 0.002
  hpo: HP:0025203
  synonyms: [dilated abdominal veins, dilated periumbilical veins, distended abdominal wall veins,
    prominent abdominal veins, engorged paraumbilical veins]

asterixis:
  name: Asterixis
  kind: sign
  background: 0.003
  hpo: HP:0012164
  synonyms: [flapping tremor, liver flap, flap outstretched hands, flapping wrists extended, metabolic flap]

fetor_hepaticus:
  name: Fetor hepaticus
  kind: sign
  background: 0.0005
  hpo: HP:0032142
  synonyms: [musty breath, sweet musty odour of breath]

nodular_liver:
  name: "Nodular, hard or shrunken liver"
  kind: sign
  background: 0.003
  synonyms: [shrunken liver, cirrhotic liver, irregular liver edge, hard liver, coarse liver echotexture,
    nodular hepatic contour, firm liver edge, nodular liver]
  denials: [smooth liver edge]

dehydration:
  name: Dehydration
  kind: sign
  background: 0.045
  hpo: HP:0001944
  synonyms: [dehydrated, volume depletion]
  denials: [moist mucous membranes, well hydrated, normal skin turgor, good skin turgor, moist oral mucosa, MMM]

euvolaemia:
  name: Euvolaemia
  kind: sign
  background: 0.003
  synonyms: [euvolaemic, normovolaemic, normal volume status]

kussmaul_breathing:
  name: Deep rapid breathing
  kind: sign
  background: 0.002
  parent: tachypnoea
  synonyms: [Kussmaul respiration, deep laboured breathing, deep sighing respiration, rapid deep respirations,
    Kussmaul breathing, breathing deep and fast]

fruity_breath:
  name: Fruity breath
  kind: sign
  background: 0.0012
  synonyms: [acetone breath, ketotic breath, breath smells acetone, breath pear drops, fruity odour]

foot_ulcer:
  name: Foot ulcer or wound
  kind: sign
  background: 0.003
  synonyms: [plantar ulcer, ulcer on sole, ulcer over metatarsal head, nonhealing foot wound, toe ulcer, heel ulcer,
    neuropathic ulcer, foot wound, foot ulcer, open sore foot]

probe_to_bone:
  name: Probe to bone
  kind: sign
  background: 0.0003
  synonyms: [ulcer probes to bone, exposed bone in ulcer]

goitre:
  name: Goitre
  kind: sign
  background: 0.008
  hpo: HP:0000853
  synonyms: [enlarged thyroid, thyromegaly, thyroid swelling, thyroid fullness]
  denials: [normal sized thyroid, thyroid not palpable, thyroid unremarkable, thyroid nonpalpable, normal thyroid gland]

diffuse_goitre:
  name: Diffuse goitre
  kind: sign
  background: 0.003
  parent: goitre
  synonyms: [diffusely enlarged thyroid, symmetrically enlarged thyroid, smooth goitre, diffuse thyromegaly,
    uniformly enlarged thyroid]

multinodular_goitre:
  name: Multinodular goitre
  kind: sign
  background: 0.0012
  hpo: HP:0005987
  parent: goitre
  synonyms: [multiple thyroid nodules, nodular goitre, multinodular thyroid, lumpy thyroid,
    irregularly enlarged thyroid]

thyroid_nodule:
  name: Thyroid nodule
  kind: sign
  background: 0.004
  hpo: HP:0025388
  synonyms: [thyroid mass, thyroid lump, nodule in thyroid lobe, nodule moves with swallowing]

hard_thyroid:
  name: Hard fixed thyroid
  kind: sign
  background: 0.0006
  synonyms: [rock hard thyroid, woody thyroid, stony hard goitre, hard thyroid, fixed thyroid mass, hard goitre]

rapidly_growing_neck_mass:
  name: Rapidly enlarging neck mass
  kind: sign
  background: 0.0005
  synonyms: [rapidly growing neck mass, rapidly enlarging thyroid, rapidly growing neck swelling,
    rapidly enlarging goitre]

tender_thyroid:
  name: Tender thyroid
  kind: sign
  background: 0.0012
  synonyms: [tender goitre, thyroid tender to palpation, painful goitre]
  denials: [nontender thyroid, nontender goitre, painless goitre]

thyroid_bruit:
  name: Thyroid bruit
  kind: sign
  background: 0.0004
  synonyms: [bruit over thyroid, thyroid thrill]

lid_lag:
  name: Lid lag or retraction
  kind: sign
  background: 0.0015
  hpo: HP:0025605
  synonyms: [lid retraction, eyelid retraction, von Graefe sign, thyroid stare, lid lag]

pretibial_myxoedema:
  name: Pretibial myxoedema
  kind: sign
  background: 0.0004
  hpo: HP:0200028
  synonyms: [thyroid dermopathy, indurated plaques on shins, nonpitting pretibial, thickened skin over shins]

warm_moist_skin:
  name: Warm moist skin or palms
  kind: sign
  background: 0.003
  synonyms: [warm sweaty palms, moist palms, warm velvety skin, warm moist hands, warm moist skin]

delayed_reflex_relaxation:
  name: Delayed relaxation of reflexes
  kind: sign
  background: 0.0015
  synonyms: [slow relaxing reflexes, hung up reflexes, Woltman sign, delayed relaxation phase,
    delayed deep tendon reflexes, delayed ankle jerk, reflexes prolonged relaxation]

myxoedema_facies:
  name: Puffy face
  kind: sign
  background: 0.003
  hpo: HP:0500011
  synonyms: [myxoedema, facial puffiness]
  unless_after: [pretibial]

lateral_eyebrow_loss:
  name: Loss of lateral eyebrows
  kind: sign
  background: 0.0007
  synonyms: [thinning of eyebrows, outer third of eyebrows, Queen Anne sign, sparse eyebrows]

moon_face:
  name: Moon face
  kind: sign
  background: 0.0015
  hpo: HP:0500011
  synonyms: [moon facies, round face, cushingoid, facial rounding, rounded facies, moon shaped face]

buffalo_hump:
  name: Buffalo hump
  kind: sign
  background: 0.001
  hpo: HP:0025383
  synonyms: [dorsocervical fat pad, supraclavicular fat pads, fat pad on back of neck, posterior neck fat,
    fat deposit upper back]

purple_striae:
  name: Purple or abdominal striae
  kind: sign
  background: 0.002
  synonyms: [violaceous striae, abdominal striae, purple stretch marks, wide striae, red striae, purplish striae,
    stretch marks on abdomen, purple striae, pink striae]

central_obesity:
  name: Central obesity
  kind: sign
  background: 0.006
  hpo: HP:0012743
  parent: obesity
  synonyms: [truncal obesity, centripetal obesity, increased waist circumference, central adiposity,
    obese trunk thin limbs, android obesity, apple shaped body, large waist circumference]

generalised_hyperpigmentation:
  name: Generalised hyperpigmentation
  kind: sign
  background: 0.002
  hpo: HP:0007440
  parent: hyperpigmentation
  synonyms: [bronze skin, darkening of skin, diffuse hyperpigmentation, skin appears tan, slate grey skin,
    skin has darkened, bronze hyperpigmentation, unusually tanned, tan without sun, skin getting darker,
    skin appears darker]

crease_hyperpigmentation:
  name: Pigmented creases or gums
  kind: sign
  background: 0.0005
  parent: generalised_hyperpigmentation
  synonyms: [hyperpigmented palmar creases, hyperpigmentation of palmar creases, buccal hyperpigmentation,
    hyperpigmentation of oral mucosa, pigmented gums, hyperpigmented knuckles, darkened skin creases,
    hyperpigmented gums, pigmented palmar creases]

perioral_pigmentation:
  name: Pigmented macules on the lips
  kind: sign
  background: 0.0002
  synonyms: [perioral pigmentation, hyperpigmented macules lips, mucocutaneous pigmentation, dark spots on lips,
    perioral freckles, brown macules on lips, pigmented macules buccal mucosa]

acral_enlargement:
  name: Enlarged hands and feet
  kind: sign
  background: 0.0004
  hpo: HP:0033794
  synonyms: [increased shoe size, increased ring size, rings no longer fit, spade like hands, large hands,
    increased glove size, enlarged hands, larger shoe size, larger ring size, hands grown bigger, enlarged feet,
    shoes no longer fit]

acromegalic_face:
  name: "Coarse features, large jaw or spaced teeth"
  kind: sign
  background: 0.001
  synonyms: [prognathism, enlarged jaw, widely spaced teeth, coarsening of facial features,
    prominent supraorbital ridges, protruding jaw, gaps between teeth, acromegalic face, acromegalic features]

loss_of_body_hair:
  name: "Loss of body, axillary or pubic hair"
  kind: sign
  background: 0.002
  synonyms: [loss of pubic hair, sparse axillary hair, decreased body hair, loss of body hair, loss of axillary hair]

chvostek_sign:
  name: Chvostek sign
  kind: sign
  background: 0.0008
  hpo: HP:0031990
  synonyms: [Chvostek, facial twitching on tapping, tapping cheek causes twitching, tapping facial nerve twitching,
    tapping elicits facial contraction, tapping cheek contraction]

trousseau_sign:
  name: Trousseau sign
  kind: sign
  background: 0.001
  hpo: HP:6000919
  parent: tetany
  synonyms: [hand spasm with cuff inflation, spasm on inflating blood pressure cuff, carpal spasm cuff]

short_metacarpals:
  name: Short fourth and fifth metacarpals
  kind: sign
  background: 0.0003
  hpo: HP:0010049
  synonyms: [short fourth metacarpal, shortened metacarpals, knuckle dimple sign, short fourth and fifth digits,
    brachymetacarpia]

mucosal_neuromas:
  name: Neuromas or nodules of the tongue and lips
  kind: sign
  background: 0.0002
  synonyms: [nodules on tongue and lips, tongue nodules, bumpy lips, ganglioneuromatosis, oral neuromas,
    papules on tongue, mucosal neuromas]

tendon_xanthoma:
  name: Tendon xanthomas
  kind: sign
  background: 0.0005
  hpo: HP:0010874
  parent: xanthomas
  synonyms: [Achilles tendon xanthoma, tendinous xanthoma, nodules on Achilles tendon, nodules on extensor tendons,
    tuberous xanthomas]

eruptive_xanthoma:
  name: Eruptive xanthomas
  kind: sign
  background: 0.0003
  hpo: HP:0001013
  parent: xanthomas
  synonyms: [yellow papules on buttocks, yellowish papules extensor, crops of yellow papules]

xanthelasma:
  name: Xanthelasma
  kind: sign
  background: 0.0015
  hpo: HP:0001114
  parent: xanthomas
  synonyms: [yellow plaques on eyelids, yellowish eyelid deposits, yellow papules around eyes]

corneal_arcus:
  name: Corneal arcus
  kind: sign
  background: 0.0015
  hpo: HP:0001084
  synonyms: [arcus senilis, arcus lipoides, white ring around cornea, grey ring around cornea, arcus cornealis]

lipaemia:
  name: Lipaemic serum
  kind: sign
  background: 0.0004
  synonyms: [milky plasma, creamy supernatant, lipaemia retinalis, milky blood, lactescent serum, milky serum,
    increased chylomicrons, creamy layer plasma, creamy layer serum, lipaemic sample, lipaemic plasma]

necrolytic_migratory_erythema:
  name: Necrolytic migratory erythema
  kind: sign
  background: 0.0002
  hpo: HP:0031181
  parent: rash
  synonyms: [migratory erythematous plaques, migrating blistering rash, bronze indurated centre,
    plaques central clearing crusting]

paroxysmal_hypertension:
  name: Paroxysmal hypertension
  kind: sign
  background: 0.0008
  parent: hypertension
  synonyms: [labile hypertension, labile blood pressure, blood pressure spikes, recurrent hypertensive episodes,
    surges in blood pressure]

resistant_hypertension:
  name: Resistant or uncontrolled hypertension
  kind: sign
  background: 0.008
  hpo: HP:0430034
  parent: hypertension
  synonyms: [refractory hypertension, hypertension despite medications, uncontrolled hypertension,
    poorly controlled hypertension, difficult to control blood pressure, blood pressure elevated despite,
    resistant hypertension]

worms_passed:
  name: Worms passed
  kind: sign
  background: 0.0004
  synonyms: [worms in stool, vomited worm, worms around anus, coughed up worm, white threads in stool]

exposed_bowel:
  name: Exposed bowel loops
  kind: sign
  background: 0.0002
  synonyms: [bowel protruding through abdominal wall, uncovered bowel, defect right of umbilicus, eviscerated bowel,
    bowel floating amniotic fluid]

poor_wound_healing:
  name: Poor wound healing
  kind: sign
  background: 0.003
  hpo: HP:0001058
  synonyms: [slow healing wounds, delayed wound healing, cuts heal slowly, impaired wound healing, wounds heal slowly]

coarse_hair:
  name: Coarse or dry hair
  kind: sign
  background: 0.003
  hpo: HP:0002208
  synonyms: [coarse hair, dry hair, brittle hair]

kayser_fleischer_rings:
  name: Kayser-Fleischer rings
  kind: sign
  background: 0.0002
  hpo: HP:0200032
  synonyms: [golden brown corneal rings, brown ring around iris, copper deposits in cornea, greenish brown ring cornea,
    brownish ring at limbus, Descemet membrane deposits, brown corneal deposits]
