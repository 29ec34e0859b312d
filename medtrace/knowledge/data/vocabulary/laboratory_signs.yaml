# Model-written; not reviewed by a clinician.
hyperpyrexia:
  name: Hyperpyrexia
  kind: sign
  background: 0.004
  hpo: HP:0033031
  parent: high_fever
  synonyms: [hyperthermia, hyperthermic, hyperpyrexial]

marked_tachycardia:
  name: Marked tachycardia
  kind: sign
  background: 0.02
  parent: tachycardia
  synonyms: [severe tachycardia, extreme tachycardia]

marked_bradycardia:
  name: Marked bradycardia
  kind: sign
  background: 0.006
  parent: bradycardia
  synonyms: [severe bradycardia]

marked_tachypnoea:
  name: Marked tachypnoea
  kind: sign
  background: 0.025
  parent: tachypnoea
  synonyms: [severe tachypnea]

bradypnoea:
  name: Bradypnoea
  kind: sign
  background: 0.006
  hpo: HP:0046507
  synonyms: [respiratory depression, slow breathing, slow respirations, depressed respirations, slow shallow breathing,
    hypoventilation, agonal breathing]

raised_blood_pressure:
  name: Hypertensive reading
  kind: sign
  background: 0.2
  synonyms: [blood pressure reading elevated]

raised_diastolic_pressure:
  name: Raised diastolic blood pressure
  kind: sign
  background: 0.12
  parent: raised_blood_pressure
  synonyms: [diastolic hypertension]

severe_hypotension:
  name: Severe hypotension
  kind: sign
  background: 0.012
  parent: hypotension
  synonyms: [profound hypotension, unrecordable blood pressure, circulatory collapse, cardiovascular collapse]

underweight:
  name: Underweight
  kind: sign
  background: 0.025
  synonyms: [low body weight, low body mass index, very thin]

severe_obesity:
  name: Severe obesity
  kind: sign
  background: 0.035
  parent: obesity
  synonyms: [morbid obesity, class III obesity]

low_gcs:
  name: Reduced Glasgow coma score
  kind: sign
  background: 0.03
  synonyms: [reduced GCS]

very_low_gcs:
  name: Glasgow coma score of 8 or less
  kind: sign
  background: 0.008
  parent: low_gcs

hypersalivation:
  name: Hypersalivation
  kind: sign
  background: 0.002
  hpo: HP:0003781
  synonyms: [excessive salivation, increased salivation, salivating, copious secretions, frothing at the mouth]

dry_flushed_skin:
  name: Hot dry skin
  kind: sign
  background: 0.002
  synonyms: [dry flushed skin, warm dry flushed, anhidrosis, absent sweating, dry axillae]

garlic_odour:
  name: Garlic odour
  kind: sign
  background: 0.0003
  synonyms: [garlic breath, smells of garlic, garlicky]

almond_odour:
  name: Bitter almond odour
  kind: sign
  background: 0.0002
  synonyms: [almond breath, smell of almonds, almond smell]

cherry_red_skin:
  name: Cherry-red skin
  kind: sign
  background: 0.0003
  synonyms: [cherry red lips, bright red skin, cherry red complexion, bright pink skin]

lead_lines:
  name: Lead lines
  kind: sign
  background: 0.0002
  synonyms: [Burton line, blue gingival line, bluish gum line, dense metaphyseal bands, gingival margin blue]

mees_lines:
  name: Mees lines
  kind: sign
  background: 0.0002
  parent: nail_changes
  synonyms: [transverse white lines nails, white bands nails, transverse leukonychia]

raindrop_pigmentation:
  name: Raindrop pigmentation
  kind: sign
  background: 0.0002
  synonyms: [palmoplantar hyperkeratosis, hyperkeratosis palms soles, arsenical keratoses]

acrodynia:
  name: Acrodynia
  kind: sign
  background: 0.0002
  synonyms: [pink painful hands, pink peeling hands]

oral_burns:
  name: Oral burns
  kind: sign
  background: 0.0004
  synonyms: [burns lips mouth, oropharyngeal burns, esophageal burns, chemical burns mouth]

masseter_rigidity:
  name: Masseter rigidity
  kind: sign
  background: 0.0003
  parent: muscle_rigidity
  synonyms: [masseter spasm, jaw rigidity]

oculogyric_crisis:
  name: Oculogyric crisis
  kind: sign
  background: 0.0003
  hpo: HP:0010553
  parent: dystonia
  synonyms: [sustained upward gaze, forced upward gaze, eyes deviated upward, eyes stuck upward]

fang_marks:
  name: Fang marks
  kind: sign
  background: 0.0005
  synonyms: [two puncture wounds, two puncture marks, paired puncture wounds]

puncture_wound:
  name: Puncture wound
  kind: sign
  background: 0.004
  parent: skin_break
  synonyms: [puncture marks, bite marks, teeth marks]

frozen_skin:
  name: Hard waxy white skin
  kind: sign
  background: 0.0003
  synonyms: [waxy white skin, frozen fingers, frozen toes, white hard numb]

burn_wound:
  name: Burn wound
  kind: sign
  background: 0.003
  synonyms: [first degree burn, total body surface area, charred, circumferential burn]
  abbreviations: [TBSA]

airway_soot:
  name: Soot in the airway
  kind: sign
  background: 0.0005
  synonyms: [soot, singed nasal hairs, singed eyebrows, carbonaceous sputum, facial burns, singed facial hair]

tetany:
  name: Tetany
  kind: sign
  background: 0.001
  hpo: HP:0001281
  parent: muscle_cramps
  synonyms: [carpopedal spasm, carpal spasm, hand spasms]

malnutrition:
  name: Malnutrition
  kind: sign
  background: 0.012
  hpo: HP:0004395
  synonyms: [malnourished, undernourished, starvation, famine]

bitot_spots:
  name: Bitot spots
  kind: sign
  background: 0.0002
  synonyms: [foamy conjunctival patches, conjunctival xerosis, xerophthalmia, keratomalacia,
    conjunctival keratinization]

follicular_hyperkeratosis:
  name: Follicular hyperkeratosis
  kind: sign
  background: 0.0006
  hpo: HP:0007502
  synonyms: [phrynoderma, hyperkeratotic follicular papules]

perifollicular_haemorrhage:
  name: Perifollicular haemorrhage
  kind: sign
  background: 0.0002
  parent: petechiae
  synonyms: [perifollicular petechiae, perifollicular purpura, corkscrew hairs, coiled hairs]

swollen_gums:
  name: Swollen gums
  kind: sign
  background: 0.002
  synonyms: [spongy gums, gingival swelling, purple gums, loose teeth]

casal_necklace:
  name: Casal necklace
  kind: sign
  background: 0.0002
  parent: sun_exposed_distribution
  synonyms: [rash around neck, collar like rash, necklace distribution]

magenta_tongue:
  name: Magenta tongue
  kind: sign
  background: 0.0002
  parent: glossitis
  synonyms: [corneal vascularization]

rachitic_rosary:
  name: Rachitic rosary
  kind: sign
  background: 0.0002
  hpo: HP:0000897
  synonyms: [costochondral beading, enlarged costochondral junctions, Harrison sulcus, craniotabes, soft skull bones,
    widened wrists, beading ribs]

flaky_paint_skin:
  name: Flaky-paint dermatosis
  kind: sign
  background: 0.0002
  hpo: HP:0032178
  synonyms: [flaky paint, flag sign, reddish brittle hair, depigmented hair]

loss_of_subcutaneous_fat:
  name: Loss of subcutaneous fat
  kind: sign
  background: 0.002
  parent: malnutrition
  synonyms: [old man face, wizened, loose skin folds, severe wasting, prominent ribs]

flat_neck_veins:
  name: Flat neck veins
  kind: sign
  background: 0.002
  synonyms: [collapsed neck veins, low central venous pressure, collapsed inferior vena cava, low JVP,
    low wedge pressure]
